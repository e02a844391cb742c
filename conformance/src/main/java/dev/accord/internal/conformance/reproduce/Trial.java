package dev.accord.internal.conformance.reproduce;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.conformance.natives.Transcript;
import dev.accord.internal.conformance.worker.Leftovers;
import dev.accord.internal.files.OnExit;
import dev.accord.internal.runtime.Undo;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One {@code make run} of a reproducer.
 *
 * @param verdict the line in which the program gave it, if it did
 * @param output the end of all that the compiler and the program printed
 */
public record Trial(Outcome outcome, String verdict, String output) {
    private static final Pattern VERDICT = Pattern.compile("(?m)^(?:FAIL |STOPPED|ok: ).*");
    private static final Pattern NOT_BUILT = Pattern.compile("\\*\\*\\* \\[Makefile:\\d+: repro]");
    private static final String STARTED = "the ranks have started";
    private static final int MOST_KEPT = 16 << 10;

    /**
     * Builds and runs the one in a folder.
     *
     * @param settings variables for make, already escaped for it
     * @param limit after which it is ended with all that it has started
     * @throws UnavailableException if there is no make
     */
    static Trial run(Path folder, Map<String, String> settings, Duration limit) {
        List<String> command = new ArrayList<>(List.of("make", "-s", "run"));
        settings.forEach((name, value) -> command.add(name + "=" + value));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // Those of a make that runs Accord, or of another provider's build, are not for this one.
        builder.environment()
                .keySet()
                .removeAll(List.of("MAKEFLAGS", "MAKELEVEL", "PROVIDER_CFLAGS", "PROVIDER_LIBS", "NO_FORK"));
        builder.environment().put("LC_ALL", "C");
        try (Undo undo = new Undo()) {
            undo.add(() -> folder.resolve("repro").toFile().delete());
            Process make = builder.start();
            Deciding deciding = new Deciding();
            Transcript log = new Transcript(make.getInputStream(), deciding::read);
            Optional<Integer> status = await(make, limit);
            String kept = log.last();
            return of(status, deciding.before(kept.substring(Math.max(0, kept.length() - MOST_KEPT))));
        } catch (IOException e) {
            throw new UnavailableException("the reproducer is in " + folder + ", but it could not be run ("
                    + e.getMessage() + "); install make, or give --no-run");
        }
    }

    private static Trial of(Optional<Integer> status, String output) {
        String verdict = VERDICT.matcher(output)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        return new Trial(outcome(status, verdict, output), verdict, output);
    }

    private static Outcome outcome(Optional<Integer> status, String verdict, String output) {
        if (verdict.startsWith("FAIL ")) {
            return verdict.startsWith("FAIL crash: ")
                    ? Outcome.CRASHED
                    : verdict.startsWith("FAIL hang: ") ? Outcome.HUNG : Outcome.FAILED;
        }
        if (status.equals(Optional.of(0)) && verdict.startsWith("ok: ")) {
            return Outcome.PASSED;
        }
        if (NOT_BUILT.matcher(output).find()) {
            return Outcome.NOT_BUILT;
        }
        // Only its launcher tells of an MPI rank that has died.
        boolean started = output.contains(STARTED) && !verdict.startsWith("STOPPED");
        return !started ? Outcome.STOPPED : status.isEmpty() ? Outcome.HUNG : Outcome.CRASHED;
    }

    /** Gives no status if time ran out. */
    private static Optional<Integer> await(Process make, Duration limit) throws IOException {
        try (var _ = new OnExit(() -> kill(make))) {
            make.getOutputStream().close();
            return make.waitFor(limit) ? Optional.of(make.exitValue()) : Optional.empty();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } finally {
            kill(make);
        }
    }

    private static void kill(Process make) {
        List<ProcessHandle> started = make.descendants().toList();
        make.toHandle().destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
        make.onExit().join();
        started.forEach(it -> Leftovers.removeNamedAfter(it.pid()));
    }

    /** A provider may log without end. The lines that decide are kept wherever they are. */
    private static final class Deciding {
        private final Map<Boolean, String> lines = new LinkedHashMap<>();
        private final StringBuilder line = new StringBuilder();
        private long length;

        synchronized void read(String more) {
            length += more.length();
            for (int i = 0; i < more.length(); i++) {
                if (more.charAt(i) == '\n') {
                    boolean started = STARTED.contentEquals(line);
                    if (started || VERDICT.matcher(line).matches()) {
                        lines.putIfAbsent(started, line.toString());
                    }
                    line.setLength(0);
                } else if (line.length() < MOST_KEPT) {
                    line.append(more.charAt(i));
                }
            }
        }

        /** Puts those that the end of the output lacks in front of it. */
        synchronized String before(String end) {
            return length <= end.length()
                    ? end
                    : lines.values().stream()
                                    .filter(it -> !end.contains(it))
                                    .map(it -> it + "\n")
                                    .collect(joining())
                            + "[…]" + end;
        }
    }
}
