package dev.accord.internal.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads the command lines that are run on every save, since picocli takes a quarter of their time to start. Any other
 * line is left to picocli, and so is every mistake.
 */
final class PlainCall {
    private PlainCall() {}

    static Optional<Subcommand> of(String... args) {
        if (args.length == 0) {
            return Optional.empty();
        }
        String name = args[0];
        List<String> operands = new ArrayList<>(List.of(args).subList(1, args.length));
        boolean flag = (name.equals("check") && operands.remove("--strict"))
                || (name.equals("fmt") && operands.remove("--check"));
        if (operands.stream().anyMatch(it -> it.startsWith("-"))) {
            return Optional.empty();
        }
        try {
            return switch (name) {
                case "check" -> Optional.of(new CheckCommand(flag).on(paths(operands)));
                case "fmt" -> Optional.of(new FmtCommand(flag).on(paths(operands)));
                case "diff" ->
                    operands.size() == 2
                            ? Optional.of(new DiffCommand(operands.getFirst(), operands.getLast()))
                            : Optional.empty();
                default -> Optional.empty();
            };
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    private static List<Path> paths(List<String> operands) {
        return operands.stream().map(Path::of).toList();
    }
}
