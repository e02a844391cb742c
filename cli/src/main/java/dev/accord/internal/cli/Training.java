package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.conformance.worker.Rehearsal;
import java.io.PrintWriter;

/** What the launcher runs after a build to make the class caches that the commands start from. */
public final class Training {
    private Training() {}

    /** Given a folder for a report it does what {@code conform} and its workers do, and otherwise what the quick commands do. */
    public static void main(String[] args) {
        if (args.length == 1) {
            run("conform", "--shard", "1/1000", "--out", args[0]);
            Rehearsal.run(SpecCommand.shipped());
        } else {
            run("check");
            run("check", "--format", "text");
            run("fmt", "--check");
            run("diff", "fabric@1.17", "fabric@2.7");
            String shipped = SpecCommand.shipped().getFirst().toString();
            run("diff", shipped, shipped, "--format", "text");
        }
        System.exit(0);
    }

    private static void run(String... command) {
        PrintWriter log = new PrintWriter(System.out, true, UTF_8);
        Accord.run(command, log, log);
    }
}
