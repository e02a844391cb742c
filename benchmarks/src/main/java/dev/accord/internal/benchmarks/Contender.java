package dev.accord.internal.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command to time, and its times so far. */
final class Contender {
    private static final Pattern PEAK = Pattern.compile("(?m)^peak-kib=(\\d+)$");

    private final String name;
    private final List<String> command;
    private final Pattern success;
    private final int worstStatus;
    private final List<Double> seconds = new ArrayList<>();
    private final List<Double> mebibytes = new ArrayList<>();

    Contender(String name, List<String> command, String success) {
        this(name, command, success, 0);
    }

    /** A run counts only if its status is no worse and it prints a match of {@code success}, so that a quick failure cannot win. */
    Contender(String name, List<String> command, String success, int worstStatus) {
        this.name = name;
        this.command = command;
        this.success = Pattern.compile(success);
        this.worstStatus = worstStatus;
    }

    /** One whose memory is measured too, by GNU time. */
    static Contender weighed(String name, List<String> command, String success) {
        return new Contender(
                name,
                Stream.concat(Stream.of("time", "--format", "peak-kib=%M"), command.stream())
                        .toList(),
                success);
    }

    /** Times them all, and prints their table. */
    static void race(List<Contender> all, int rounds) throws IOException, InterruptedException {
        // A first run fills the file cache and writes the class archives.
        for (Contender contender : all) {
            contender.run();
        }
        // They take turns, so that a change in the machine's load falls on all alike.
        for (int round = 0; round < rounds; round++) {
            for (Contender contender : all) {
                contender.measure();
            }
        }
        System.out.println("| Command | Median, s | Range, s |\n| --- | --- | --- |");
        all.forEach(contender -> System.out.println("| " + contender.name + " | " + contender.times() + " |"));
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
        if (status > worstStatus || !success.matcher(output).find()) {
            throw new IOException(
                    name + " exited with " + status + ", and should have printed " + success + ":\n" + output);
        }
        PEAK.matcher(output).results().forEach(it -> mebibytes.add(Long.parseLong(it.group(1)) / 1024.0));
        return nanos / 1e9;
    }

    void measure() throws IOException, InterruptedException {
        seconds.add(run());
    }

    double median() {
        return median(seconds);
    }

    /** The most that one of its processes had resident, in the median run. */
    double peak() {
        return median(mebibytes);
    }

    static double median(List<Double> seconds) {
        List<Double> sorted = seconds.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** The median and the range, as two cells of a table. */
    String times() {
        return String.format(
                Locale.ROOT, "%.2f | %.2f to %.2f", median(), Collections.min(seconds), Collections.max(seconds));
    }
}
