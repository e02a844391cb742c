package dev.accord.internal.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A command, with somewhere to print. */
abstract class Subcommand implements Callable<Integer> {
    private @Nullable PrintWriter out;
    private @Nullable PrintWriter err;

    final void printTo(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    final PrintWriter out() {
        return requireNonNull(out);
    }

    final PrintWriter err() {
        return requireNonNull(err);
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
