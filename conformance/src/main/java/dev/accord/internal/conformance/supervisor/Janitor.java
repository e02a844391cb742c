package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.worker.Leftovers;
import dev.accord.internal.files.TempFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cleans up after a supervisor that could not. It is a shell that waits on a pipe, and becomes a JVM only if the pipe
 * ends without a word. So it costs a run next to nothing, and depends on no worker, whose provider may have wrecked it.
 */
public final class Janitor implements AutoCloseable {
    private static final String WAIT = "trap '' HUP INT QUIT TERM; read -r _ || exec \"$@\"";

    private static final String SHELL = "/bin/sh";

    /** Null on a system with no shell, where only a run that ends in order is cleaned up. */
    private final @Nullable Process shell;

    /** Watches over a run's folder, which need not be there yet. */
    Janitor(Path scratch) throws IOException {
        shell = Files.isExecutable(Path.of(SHELL)) ? start(scratch) : null;
    }

    private static Process start(Path scratch) throws IOException {
        // In a session of its own, it outlives a signal to the run's whole process group.
        List<String> command = Stream.of("/usr/bin/setsid", "/bin/setsid")
                .filter(it -> Files.isExecutable(Path.of(it)))
                .limit(1)
                .collect(Collectors.toCollection(ArrayList::new));
        command.addAll(List.of(
                SHELL,
                "-c",
                WAIT,
                "accord-janitor",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                ClassPath.current(),
                Janitor.class.getName(),
                scratch.toString()));
        return new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** The one argument is that folder. */
    public static void main(String[] args) {
        Path scratch = Path.of(args[0]);
        Leftovers.remove(scratch);
        TempFolder.delete(scratch);
    }

    /** Tells it that there is nothing to do. */
    @Override
    public void close() {
        if (shell == null) {
            return;
        }
        try (OutputStream pipe = shell.getOutputStream()) {
            pipe.write('\n');
        } catch (IOException _) {
            // It has gone already.
        }
        shell.onExit().join();
    }
}
