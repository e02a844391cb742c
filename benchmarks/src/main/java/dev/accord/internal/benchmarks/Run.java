package dev.accord.internal.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** The arguments that most benchmarks take: the checkout, a number of rounds, and for some benchmarks more. */
public record Run(Path home, int rounds, List<String> more) {
    /** Ends the process if they are wrong. */
    public static Run of(String[] args) {
        return of(args, count -> count == 0, "nothing more");
    }

    /** Also takes the arguments after the rounds, if their count is a right one. */
    @SuppressWarnings("SystemExitOutsideMain") // It reads a main method's arguments.
    static Run of(String[] args, IntPredicate rightCount, String wanted) {
        if (args.length < 2 || !rightCount.test(args.length - 2) || !args[1].matches("[1-9][0-9]{0,3}")) {
            System.err.println("error[usage]: give the project's folder, a number from 1 to 9999, and then " + wanted);
            System.exit(2);
        }
        return new Run(
                Path.of(args[0]), Integer.parseInt(args[1]), List.of(args).subList(2, args.length));
    }

    /** Where inputs and reports go. */
    Path work() {
        return home.resolve("benchmarks/target");
    }

    /** Copies the shipped specs, with their chapters and examples. */
    Path copySpecs(Path to) throws IOException {
        Path from = home.resolve("spec");
        try (Stream<Path> all = Files.walk(from)) {
            for (Path file : all.filter(it -> Files.isRegularFile(it) && !it.startsWith(from.resolve("target")))
                    .toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.resolveSibling(""));
                Files.copy(file, copy);
            }
        }
        return to;
    }

    /** A command line of {@code ./accord}. */
    List<String> accord(Object... arguments) {
        return Stream.concat(Stream.of(home.resolve("accord")), Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }
}
