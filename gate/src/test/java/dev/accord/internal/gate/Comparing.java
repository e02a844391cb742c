package dev.accord.internal.gate;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.input.Operands;
import dev.accord.internal.model.Keyword;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the gate as the command does. */
final class Comparing {
    private Comparing() {}

    static List<Change> diff(Object before, Object after) {
        return diff(Path.of(""), before, after, Options.NONE);
    }

    static List<Change> diff(Path base, Object before, Object after, Options options) {
        try (Operands operands = new Operands(base, List.of(), options)) {
            return Gate.diff(before.toString(), after.toString(), operands);
        }
    }

    static List<String> lines(List<Change> changes) {
        return changes.stream()
                .map(it -> Keyword.of(it.severity()) + " " + it.kind().id() + " " + it.symbol() + ": " + it.message())
                .toList();
    }

    static List<String> breaking(List<Change> changes) {
        return changes.stream()
                .filter(it -> it.severity() == Severity.BREAKING)
                .map(Change::symbol)
                .toList();
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
