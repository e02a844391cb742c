package dev.accord.internal.conformance.supervisor;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.conformance.natives.Transcript;
import dev.accord.internal.conformance.worker.Leftovers;
import java.nio.file.Path;
import java.util.List;

/**
 * A process that the supervisor has started: one worker, or the launcher of several.
 *
 * @param folders one for each of its workers; the first marks all of their processes, for {@link Leftovers}
 */
record Started(Process process, Transcript transcript, List<Path> folders) {
    /** What it has printed since its transcript was cleared, and the stack of a worker that has crashed. */
    String output() {
        return transcript.text() + fromCrashLogs(Fate::stack);
    }

    /** How it ended, once it has. */
    String fate() {
        return Fate.of(process.exitValue(), fromCrashLogs(Fate::heading) + transcript.text());
    }

    private String fromCrashLogs(java.util.function.Function<Path, String> part) {
        return folders.stream()
                .map(it -> part.apply(it.resolve(WorkerProcess.CRASH_LOG)))
                .collect(joining());
    }
}
