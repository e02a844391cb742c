package dev.accord.internal.cli;

import dev.accord.internal.gate.importer.Importer;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Turns C headers into a spec.")
final class ImportCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "HEADERS", description = "A header, or a folder of them.")
    private Path headers = Path.of("");

    @Mixin
    private COptions c = new COptions();

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Headers to leave out.")
    private List<String> excludes = new ArrayList<>();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The spec to write. The API is named after it.")
    private Path file = Path.of("");

    @Override
    public Integer call() {
        Surface surface = Importer.write(headers, c.with(excludes), file);
        out().println(file + ": " + count(surface.headers().size(), "header") + ", "
                + count(surface.all(Symbol.Routine.class).size(), "function") + ", "
                + count(surface.symbols().size(), "name") + " in all");
        return Exit.findingsIf(false);
    }
}
