package dev.accord.internal.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.files.TempFolder;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Takes the checkout, a number of rounds and perhaps some results. Times a build of the shipped specs' site and edits under
 * {@code --serve}, and exits with 1 if either is too slow.
 */
public final class SiteBenchmark {
    private static final int MOST_BUILD_SECONDS = 15;
    private static final int MOST_EDIT_SECONDS = 2;
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private SiteBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Run run = Run.of(args, _ -> true, "any results");
        List<String> results = !run.more().isEmpty()
                ? run.more()
                : Stream.of("shm", "tcp-rxm", "mpich", "openmpi")
                        .map(it ->
                                run.home().resolve("baselines/" + it + ".json").toString())
                        .toList();
        List<Double> builds = new ArrayList<>();
        List<Double> edits;
        try (TempFolder scratch = new TempFolder("accord-site")) {
            Path specs = run.copySpecs(scratch.path().resolve("spec"));
            List<String> site = new ArrayList<>(run.accord("site", specs));
            results.forEach(it -> site.addAll(List.of("--results", it)));
            for (int round = 0; round < run.rounds(); round++) {
                Path empty = scratch.path().resolve("out" + round);
                builds.add(new Contender("a build", with(site, "--out", empty.toString()), "Site: ").run());
            }
            edits = edits(with(site, "--serve", "--port", "0"), specs.resolve("fabric/msg.accord"), run.rounds());
        }
        System.out.println("| What | Median, s | Range, s | Target, s |\n| --- | --- | --- | --- |");
        boolean built = row("`accord site`, into an empty folder", builds, MOST_BUILD_SECONDS);
        boolean shown =
                row("From saving `fabric/msg.accord` until `--serve` gives the new page", edits, MOST_EDIT_SECONDS);
        System.exit(built && shown ? 0 : 1);
    }

    private static List<String> with(List<String> command, String... more) {
        return Stream.concat(command.stream(), Stream.of(more)).toList();
    }

    /** The first edit counts too, though the JVM is slowest then. */
    private static List<Double> edits(List<String> command, Path file, int rounds)
            throws IOException, InterruptedException {
        Process server = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (BufferedReader output = server.inputReader(UTF_8)) {
            String line = String.valueOf(output.readLine());
            Matcher address = Pattern.compile("http://\\S+").matcher(line);
            if (!address.find()) {
                throw new IOException("the server said: " + line);
            }
            URI page = URI.create(address.group() + "fabric/fn/send.html");
            String original = Files.readString(file);
            List<Double> seconds = new ArrayList<>();
            for (int round = 0; round < rounds; round++) {
                String mark = "This is edit " + round + ".";
                long start = System.nanoTime();
                Files.writeString(file, original.replace("host fn send(", "/// " + mark + "\nhost fn send("));
                while (!fetch(page).contains(mark)) {
                    if (System.nanoTime() - start > PATIENCE.toNanos()) {
                        throw new IOException(page + " never showed the edit");
                    }
                    // As often as an open page asks.
                    Thread.sleep(150);
                }
                seconds.add((System.nanoTime() - start) / 1e9);
            }
            return seconds;
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private static String fetch(URI page) throws IOException {
        try (InputStream in = page.toURL().openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Says whether even the slowest round met the target. */
    private static boolean row(String name, List<Double> seconds, int target) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f | %.2f to %.2f | under %d |%n",
                name,
                Contender.median(seconds),
                Collections.min(seconds),
                Collections.max(seconds),
                target);
        return Collections.max(seconds) < target;
    }
}
