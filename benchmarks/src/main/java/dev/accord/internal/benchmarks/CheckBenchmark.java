package dev.accord.internal.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Takes the checkout and a number of rounds, prints the times, and exits with 1 if a target is missed. */
public final class CheckBenchmark {
    private static final int SMALL = 5_000;
    private static final int LARGE = 50_000;
    private static final int LEAST_LEAD = 2;
    private static final int MOST_GROWTH = 12;

    private final Run run;
    private final Path work;

    private CheckBenchmark(Run run) {
        this.run = run;
        this.work = run.work();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        System.exit(new CheckBenchmark(Run.of(args)).run() ? 0 : 1);
    }

    private boolean run() throws IOException, InterruptedException {
        Contender small = accord(SMALL);
        Contender large = accord(LARGE);
        Contender plain = smithy("default", List.of());
        Contender tuned = smithy("start-up", Smithy.START_UP);
        Contender.race(List.of(small, plain, tuned, new Buf(work, SMALL).lint(), large), run.rounds());
        double lead = Math.min(plain.median(), tuned.median()) / small.median();
        double growth = large.median() / small.median();
        System.out.printf(
                Locale.ROOT,
                "%nAccord is %.1f times as fast as Smithy at its best (target: at least %d).%n",
                lead,
                LEAST_LEAD);
        System.out.printf(
                Locale.ROOT,
                "Ten times the functions take %.1f times as long (target: at most %d).%n",
                growth,
                MOST_GROWTH);
        return lead >= LEAST_LEAD && growth <= MOST_GROWTH;
    }

    private Contender accord(int functions) throws IOException {
        Path spec = Files.writeString(
                work.resolve(functions + ".accord"), Model.of(functions).accord());
        return new Contender(
                String.format(Locale.ROOT, "`accord check`, %,d functions", functions),
                run.accord("check", "--strict", spec),
                functions + " functions");
    }

    private Contender smithy(String flagsName, List<String> flags) throws IOException {
        Path model = Files.writeString(
                work.resolve(SMALL + ".smithy"), Model.of(SMALL).smithy());
        List<String> command =
                Smithy.command(work, flagsName, flags, List.of("validate", "--no-config", model.toString()));
        return new Contender(
                String.format(Locale.ROOT, "`smithy validate`, %,d operations, %s JVM flags", SMALL, flagsName),
                command,
                "SUCCESS");
    }
}
