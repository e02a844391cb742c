package dev.accord.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.Change;
import dev.accord.internal.gate.Gate;
import dev.accord.internal.gate.Severity;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.results.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Lists the changes between two specs, and fails on one that breaks programs.")
final class DiffCommand extends Subcommand {
    private record Entry(String kind, String severity, String symbol, String message, String file, int line) {}

    private record Output(int format, List<Entry> changes) {}

    @Parameters(index = "0", paramLabel = "OLD", description = "A spec file or folder.")
    private Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "A spec file or folder.")
    private Path after = Path.of("");

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        List<Change> changes = Gate.diff(
                Specs.read(List.of(before)).checked(),
                Specs.read(List.of(after)).checked());
        List<Entry> entries = changes.stream()
                .map(it -> new Entry(
                        it.kind().id(),
                        Keyword.of(it.severity()),
                        it.symbol(),
                        it.message(),
                        it.span().file().path(),
                        it.span().line()))
                .toList();
        if (format == Format.JSON) {
            out().print(Json.pretty(new Output(1, entries)));
        } else {
            entries.forEach(it -> out().println(it.severity() + "[" + it.kind() + "]: " + it.symbol() + ": "
                    + it.message() + "\n  --> " + it.file() + ":" + it.line()));
            out().println(
                            changes.isEmpty()
                                    ? "No changes."
                                    : Stream.of(Severity.values())
                                            .map(severity ->
                                                    changes.stream()
                                                                    .filter(it -> it.severity() == severity)
                                                                    .count() + " " + Keyword.of(severity))
                                            .collect(joining(", ")));
        }
        return Exit.findingsIf(changes.stream().anyMatch(it -> it.severity() == Severity.BREAKING));
    }
}
