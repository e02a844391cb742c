package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.conformance.worker.Rehearsal;
import java.io.PrintWriter;

/** What the launcher runs after a build to make the class cache that {@code conform} and its workers start from. */
public final class Training {
    private Training() {}

    /** The one argument is a folder for a report. */
    public static void main(String[] args) {
        PrintWriter log = new PrintWriter(System.out, true, UTF_8);
        Accord.run(new String[] {"conform", "--shard", "1/1000", "--out", args[0]}, log, log);
        Rehearsal.run(SpecCommand.shipped());
        System.exit(0);
    }
}
