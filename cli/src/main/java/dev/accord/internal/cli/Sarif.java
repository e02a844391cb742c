package dev.accord.internal.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.accord.internal.conformance.provider.Release;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Diagnostics as a SARIF 2.1.0 log, which code hosts show beside the lines. */
record Sarif(@JsonProperty("$schema") String schema, String version, List<Run> runs) {
    record Run(Tool tool, String columnKind, List<Result> results) {}

    record Tool(Driver driver) {}

    record Driver(String name, String version, List<Descriptor> rules) {}

    record Descriptor(String id) {}

    record Result(String ruleId, String level, Text message, List<Location> locations) {}

    record Text(String text) {}

    record Location(PhysicalLocation physicalLocation) {}

    record PhysicalLocation(Artifact artifactLocation, Region region) {}

    record Artifact(String uri) {}

    record Region(int startLine, int startColumn, int endColumn) {}

    static Sarif of(List<Diagnostic> diagnostics) {
        List<Descriptor> rules = diagnostics.stream()
                .map(it -> new Descriptor(it.code().id()))
                .distinct()
                .toList();
        return new Sarif(
                "https://json.schemastore.org/sarif-2.1.0.json",
                "2.1.0",
                List.of(new Run(
                        new Tool(new Driver("accord", Release.version(), rules)),
                        "unicodeCodePoints",
                        diagnostics.stream().map(Sarif::result).toList())));
    }

    private static Result result(Diagnostic diagnostic) {
        Span at = diagnostic.span();
        return new Result(
                diagnostic.code().id(),
                diagnostic.severity(),
                new Text(diagnostic.message() + (diagnostic.hint() == null ? "" : "; " + diagnostic.hint())),
                at == null ? List.of() : List.of(location(at)));
    }

    private static Location location(Span at) {
        // Hosts match a path that is relative to the checkout, so a file under the working folder gets one.
        URI file = Path.of(at.file().path()).toAbsolutePath().normalize().toUri();
        URI relative = Path.of("").toAbsolutePath().toUri().relativize(file);
        String uri = relative.isAbsolute()
                ? file.toASCIIString()
                : relative.toASCIIString().replace(":", "%3A");
        return new Location(new PhysicalLocation(
                new Artifact(uri), new Region(at.line(), at.column(), at.column() + Math.max(1, at.length()))));
    }
}
