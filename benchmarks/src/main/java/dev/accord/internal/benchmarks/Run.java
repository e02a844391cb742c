package dev.accord.internal.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The arguments that most benchmarks take: the checkout, and a number of rounds. */
public record Run(Path home, int rounds) {
    /** Ends the process if they are wrong. */
    @SuppressWarnings("SystemExitOutsideMain") // It reads a main method's arguments.
    public static Run of(String[] args) {
        if (args.length != 2 || !args[1].matches("[1-9][0-9]{0,3}")) {
            System.err.println("error[usage]: give the project's folder, and then a number from 1 to 9999");
            System.exit(2);
        }
        return new Run(Path.of(args[0]), Integer.parseInt(args[1]));
    }

    /** Where inputs and reports go. */
    Path work() {
        return home.resolve("benchmarks/target");
    }

    /** A command line of {@code ./accord}. */
    List<String> accord(Object... arguments) {
        return Stream.concat(Stream.of(home.resolve("accord")), Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }
}
