package dev.accord.internal.benchmarks;

import dev.accord.internal.gate.headers.HeaderTree;
import dev.accord.internal.gate.headers.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes the checkout, a number of rounds and optionally two include folders. It prints the scores and the times, and
 * exits with 1 if a target is missed.
 */
public final class GateBenchmark {
    private static final int FUNCTIONS = 5_000;
    private static final int LEAST_LEAD = 2;
    private static final int ABI_CHANGE = 4;
    private static final int ABI_INCOMPATIBLE = 8;
    /** The checker's status where a struct has a function's name, as in libfabric. It still compares the trees. */
    private static final int HEADER_ERRORS = 6;

    /** From libfabric 2.0 on, this header does not compile alone. */
    private static final String BROKEN = "fi_profile.h";

    private final Run run;
    private final Path work;

    private GateBenchmark(Run run) throws IOException {
        this.run = run;
        work = Files.createDirectories(run.work().resolve("gate"));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Run run = Run.of(args, count -> count == 0 || count == 2, "no include folder or two");
        List<Path> trees =
                run.more().stream().map(it -> Path.of(it).toAbsolutePath()).toList();
        GateBenchmark benchmark = new GateBenchmark(run);
        boolean right = benchmark.score();
        Path before = trees.isEmpty() ? benchmark.installedLibfabric() : trees.getFirst();
        boolean fast = benchmark.time(run.rounds(), before, trees.isEmpty() ? before : trees.getLast());
        System.exit(right && fast ? 0 : 1);
    }

    private boolean score() throws IOException, InterruptedException {
        Map<String, List<Boolean>> verdicts = new LinkedHashMap<>();
        List<Boolean> truth = new ArrayList<>();
        for (Path expect : HeaderTree.under(run.home().resolve("gate/src/test/resources/pairs"), "/expect")) {
            Path before = expect.resolveSibling("old");
            Path after = expect.resolveSibling("new");
            Peers peers =
                    Peers.prepare(before, after, Options.NONE, work.resolve(expect.getName(expect.getNameCount() - 2)));
            int abidiff = peers.run(peers.abidiff());
            truth.add(Files.readAllLines(expect).getFirst().equals("break"));
            BiConsumer<String, Boolean> note = (tool, breaks) ->
                    verdicts.computeIfAbsent(tool, _ -> new ArrayList<>()).add(breaks);
            note.accept("`accord diff`", peers.run(accord(before, after)) != 0);
            note.accept("abidiff, on any change", (abidiff & ABI_CHANGE) != 0);
            note.accept("abidiff, on an incompatible change", (abidiff & ABI_INCOMPATIBLE) != 0);
            note.accept("abi-compliance-checker", peers.run(peers.complianceChecker()) != 0);
        }
        int breaks = Collections.frequency(truth, true);
        System.out.println("| Tool | Breaks caught, of " + breaks + " | False alarms, of " + (truth.size() - breaks)
                + " |\n| --- | --- | --- |");
        verdicts.forEach((tool, said) -> System.out.println("| " + tool + " | "
                + IntStream.range(0, truth.size())
                        .filter(i -> said.get(i) && truth.get(i))
                        .count() + " | "
                + IntStream.range(0, truth.size())
                        .filter(i -> said.get(i) && !truth.get(i))
                        .count() + " |"));
        return verdicts.values().iterator().next().equals(truth);
    }

    /** The kernel's headers share their folder. */
    private Path installedLibfabric() throws IOException {
        Path folder = Files.createDirectories(work.resolve("installed/rdma"));
        for (Path header : HeaderTree.under(Path.of("/usr/include/rdma"), ".h")) {
            if (header.getFileName().toString().matches("fabric\\.h|fi_.*")) {
                Files.copy(
                        header,
                        folder.resolve(header.getFileName()),
                        java.nio.file.StandardCopyOption.REPLACE_EXISTING);
            }
        }
        return work.resolve("installed");
    }

    private boolean time(int rounds, Path before, Path after) throws IOException, InterruptedException {
        Peers peers =
                Peers.prepare(before, after, new Options(List.of(), List.of(), List.of(BROKEN)), work.resolve("trees"));
        Model old = Model.of(FUNCTIONS);
        // The new model lacks the last function, which both tools must report.
        Model current = old.withoutLastFunction();
        List<String> specs = List.of(write("old.accord", old.accord()), write("new.accord", current.accord()));
        List<String> models = List.of(
                "diff",
                "--no-config",
                "--old",
                write("old.smithy", old.smithy()),
                "--new",
                write("new.smithy", current.smithy()));
        List<Contender> all = List.of(
                new Contender(
                        "`accord diff`, two libfabric header trees",
                        accord(before, after, "--exclude", BROKEN),
                        "(No changes|release)\\.",
                        1),
                new Contender(
                        "abi-compliance-checker, the same trees, libraries already built",
                        peers.complianceChecker(),
                        "Source compatibility",
                        HEADER_ERRORS),
                new Contender(
                        "`accord diff`, two specs of 5,000 functions", accord(specs.toArray()), "function-removed", 1),
                new Contender(
                        "`smithy diff`, 5,000 operations, default JVM flags",
                        Smithy.command(work.resolveSibling(""), "diff-default", List.of(), models),
                        "RemovedShape",
                        1),
                new Contender(
                        "`smithy diff`, 5,000 operations, start-up JVM flags",
                        Smithy.command(work.resolveSibling(""), "diff-start-up", Smithy.START_UP, models),
                        "RemovedShape",
                        1),
                new Buf(work, FUNCTIONS).breaking());
        System.out.println();
        Contender.race(all, rounds);
        double trees = all.get(1).median() / all.get(0).median();
        double lead =
                Math.min(all.get(3).median(), all.get(4).median()) / all.get(2).median();
        System.out.printf(
                Locale.ROOT,
                "%nOn headers Accord is %.1f times as fast as abi-compliance-checker (target: more than 1).%nOn specs it is %.1f times as fast as Smithy at its best (target: at least %d).%n",
                trees,
                lead,
                LEAST_LEAD);
        return trees > 1 && lead >= LEAST_LEAD;
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(work.resolve(name), text).toString();
    }

    private List<String> accord(Object... operands) {
        return run.accord(Stream.concat(Stream.of("diff"), Stream.of(operands)).toArray());
    }
}
