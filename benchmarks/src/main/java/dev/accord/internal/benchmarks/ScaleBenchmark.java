package dev.accord.internal.benchmarks;

import dev.accord.internal.files.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Runs commands at a usual size and at ten times it, and exits with 1 if time or memory grows faster than the work. */
public final class ScaleBenchmark {
    private static final int FACTOR = 10;

    /** It leaves a fifth for the noise. */
    private static final int MOST_GROWTH = 12;

    private interface Sized {
        List<String> command(int size) throws IOException;
    }

    private record Load(String name, int usual, String success, Sized sized) {}

    private final Run run;
    private final Path work;

    private ScaleBenchmark(Run run, Path work) {
        this.run = run;
        this.work = work;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Run run = Run.of(args);
        boolean met;
        try (TempFolder work = new TempFolder("accord-scale")) {
            met = new ScaleBenchmark(run, work.path()).run();
        }
        System.exit(met ? 0 : 1);
    }

    private boolean run() throws IOException, InterruptedException {
        System.out.println("| Command, and what grows | Usual | Seconds | Growth | Peak, MiB | Growth |");
        System.out.println("| --- ".repeat(6) + "|");
        boolean met = true;
        for (Load load : loads()) {
            met &= measure(load);
        }
        return met;
    }

    private List<Load> loads() {
        return List.of(
                new Load("`check`, functions", 500, "no errors", size -> run.accord("check", spec(size, true))),
                new Load(
                        "`diff`, functions",
                        500,
                        "function-added",
                        size -> run.accord("diff", spec(size, false), spec(size, true))),
                new Load(
                        "`generate --target java`, functions",
                        500,
                        "",
                        size -> run.accord(
                                "generate", spec(size, true), "--target", "java", "--out", out("java", size))),
                new Load(
                        "`site`, functions",
                        500,
                        "Site: ",
                        size -> run.accord("site", spec(size, true), "--out", out("site", size))),
                new Load(
                        "`diff`, headers of 20 functions",
                        25,
                        "function-added",
                        size -> run.accord("diff", headers(size, false), headers(size, true))),
                new Load(
                        "`conform`, functions with a derived case each",
                        500,
                        " pass\\n",
                        size -> run.accord("conform", spec(size, true), "--out", out("report", size))),
                new Load("`site`, results files of 3,975 cases", 4, "Site: ", this::siteWithResults),
                new Load("A ring of puts between fences, ranks", 4, "arrived", ScaleBenchmark::ring));
    }

    private boolean measure(Load load) throws IOException, InterruptedException {
        Contender small = Contender.weighed(load.name(), load.sized().command(load.usual()), load.success());
        Contender large = Contender.weighed(load.name(), load.sized().command(FACTOR * load.usual()), load.success());
        for (int round = 0; round < run.rounds(); round++) {
            small.measure();
            large.measure();
        }
        double time = large.median() / small.median();
        double memory = large.peak() / small.peak();
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.2f, %.2f | %s | %,.0f, %,.0f | %s |%n",
                load.name(),
                load.usual(),
                small.median(),
                large.median(),
                growth(time),
                small.peak(),
                large.peak(),
                growth(memory));
        return Math.max(time, memory) <= MOST_GROWTH;
    }

    private static String growth(double ratio) {
        return String.format(Locale.ROOT, "%.1f%s", ratio, ratio > MOST_GROWTH ? ", a miss" : "");
    }

    private Path out(String name, int size) {
        return work.resolve(name + size);
    }

    private static Model model(int functions, boolean whole) {
        return whole ? Model.of(functions) : Model.of(functions).withoutLastFunction();
    }

    private Path spec(int functions, boolean whole) throws IOException {
        Path folder = Files.createDirectories(out("spec-" + whole, functions));
        Files.writeString(
                folder.resolve("large.accord"), model(functions, whole).accord());
        Files.writeString(
                folder.resolve("setups.accord"), model(functions, whole).setups());
        return folder;
    }

    private Path headers(int count, boolean whole) throws IOException {
        Path folder = Files.createDirectories(out("include-" + whole, count));
        for (Model.Group group :
                model(count * Model.FUNCTIONS_IN_A_GROUP, whole).groups()) {
            Files.writeString(folder.resolve("large" + group.number() + ".h"), group.header());
        }
        return folder;
    }

    /** Each file is one baseline, as if from another provider. */
    private List<String> siteWithResults(int count) throws IOException {
        String baseline = Files.readString(run.home().resolve("baselines/shm.json"));
        List<String> command =
                new ArrayList<>(run.accord("site", run.home().resolve("spec/fabric"), "--out", out("matrix", count)));
        for (int i = 0; i < count; i++) {
            Path file = Files.writeString(
                    work.resolve("results" + i + ".json"), baseline.replace("libfabric:shm", "libfabric:p" + i));
            command.addAll(List.of("--results", file.toString()));
        }
        return command;
    }

    private static List<String> ring(int ranks) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Neighbours.class.getName(),
                Integer.toString(ranks));
    }
}
