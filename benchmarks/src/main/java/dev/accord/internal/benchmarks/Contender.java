package dev.accord.internal.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A command to time, and its times so far. */
final class Contender {
    private final String name;
    private final List<String> command;
    private final String success;
    private final List<Double> seconds = new ArrayList<>();

    /** A run counts only if it exits with 0 and prints {@code success}, so that a quick failure cannot win. */
    Contender(String name, List<String> command, String success) {
        this.name = name;
        this.command = command;
        this.success = success;
    }

    /** Runs the command in a 2 GiB heap, and gives the seconds from its start to its exit. */
    double run() throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JDK_JAVA_OPTIONS", "-Xmx2g");
        long start = System.nanoTime();
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        int status = process.waitFor();
        long nanos = System.nanoTime() - start;
        if (status != 0 || !output.contains(success)) {
            throw new IOException(
                    name + " exited with " + status + ", and should have printed " + success + ":\n" + output);
        }
        return nanos / 1e9;
    }

    void measure() throws IOException, InterruptedException {
        seconds.add(run());
    }

    double median() {
        List<Double> sorted = seconds.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** A row of the table in docs/performance.md. */
    String row() {
        return String.format(
                Locale.ROOT,
                "| %s | %.2f | %.2f to %.2f |",
                name,
                median(),
                Collections.min(seconds),
                Collections.max(seconds));
    }
}
