package dev.accord.internal.benchmarks;

import dev.accord.internal.files.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times the commands that people run on every save, on the shipped specs. It exits with 1 if one is not instant. */
public final class SaveBenchmark {
    private static final double MOST_SECONDS = 0.5;

    /** About as many as the shipped specs have. */
    private static final int FUNCTIONS = 500;

    private SaveBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Run run = Run.of(args);
        boolean instant;
        try (TempFolder scratch = new TempFolder("accord-save")) {
            instant = race(
                    run,
                    run.copySpecs(scratch.path().resolve("before")),
                    run.copySpecs(scratch.path().resolve("after")));
        }
        System.exit(instant ? 0 : 1);
    }

    private static boolean race(Run run, Path before, Path after) throws IOException, InterruptedException {
        Files.writeString(after.resolve("fabric/more.accord"), "api fabric\n\nconst MORE: u32 = 1 since 2.7\n");
        List<Contender> own = List.of(
                new Contender("`accord check`, the shipped specs", run.accord("check"), "fabric: .* no errors"),
                new Contender("`accord fmt --check`, the same", run.accord("fmt", "--check"), "\\A(NOTE: .*\\n)?\\z"),
                new Contender(
                        "`accord diff`, the same against a copy with a new constant",
                        run.accord("diff", before, after),
                        "FI_MORE"),
                new Contender(
                        "`accord diff fabric@1.17 fabric@2.6`",
                        run.accord("diff", "fabric@1.17", "fabric@2.6"),
                        "release\\.",
                        1));
        Path model = Files.writeString(
                run.work().resolve(FUNCTIONS + ".smithy"), Model.of(FUNCTIONS).smithy());
        Buf buf = new Buf(run.work(), FUNCTIONS);
        Stream<Contender> peers = Stream.of(
                new Contender(
                        "`smithy validate`, " + FUNCTIONS + " operations, start-up JVM flags",
                        Smithy.command(
                                run.work(),
                                "start-up",
                                Smithy.START_UP,
                                List.of("validate", "--no-config", model.toString())),
                        "SUCCESS"),
                buf.lint(),
                buf.format(),
                buf.breaking());
        Contender.race(Stream.concat(own.stream(), peers).toList(), run.rounds());
        long slow = own.stream().filter(it -> it.median() >= MOST_SECONDS).count();
        System.out.println(
                "\n" + slow + " of Accord's " + own.size() + " miss the target of under " + MOST_SECONDS + " s.");
        return slow == 0;
    }
}
