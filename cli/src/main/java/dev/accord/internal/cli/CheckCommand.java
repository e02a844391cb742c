package dev.accord.internal.cli;

import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.results.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Reports the errors in specs, and reviews their design.")
final class CheckCommand extends SpecCommand {
    enum Style {
        TEXT,
        JSON,
        SARIF;

        @Override
        public String toString() {
            return Keyword.of(this);
        }
    }

    private record Entry(
            String id,
            String severity,
            String message,
            @Nullable String file,
            @Nullable Integer line,
            @Nullable Integer column,
            @Nullable String hint) {}

    private record Output(int format, List<Entry> diagnostics) {}

    @Option(names = "--strict", description = "Count warnings as findings.")
    private boolean strict;

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}")
    private Style format = Style.TEXT;

    CheckCommand() {}

    CheckCommand(boolean strict) {
        this.strict = strict;
    }

    @Override
    public Integer call() {
        Specs specs = Specs.read(specs());
        List<Diagnostic> diagnostics = specs.diagnostics();
        long errors = diagnostics.stream().filter(Diagnostic::isError).count();
        if (format == Style.SARIF) {
            out().print(Json.pretty(Sarif.of(diagnostics)));
        } else if (format == Style.JSON) {
            out().print(Json.pretty(
                    new Output(1, diagnostics.stream().map(CheckCommand::entry).toList())));
        } else if (diagnostics.isEmpty()) {
            specs.apis()
                    .forEach(api -> out().println(
                                    api.name() + ": " + count(api.functions().size(), "function") + ", "
                                            + count(api.rules().size(), "rule") + ", no errors"));
        } else {
            diagnostics.forEach(it -> out().println(it.render()));
            out().println(count(errors, "error") + ", " + count(diagnostics.size() - errors, "warning"));
        }
        return Exit.findingsIf(errors > 0 || (strict && !diagnostics.isEmpty()));
    }

    private static Entry entry(Diagnostic diagnostic) {
        Span at = diagnostic.span();
        return new Entry(
                diagnostic.code().id(),
                diagnostic.severity(),
                diagnostic.message(),
                at == null ? null : at.file().path(),
                at == null ? null : at.line(),
                at == null ? null : at.column(),
                diagnostic.hint());
    }
}
