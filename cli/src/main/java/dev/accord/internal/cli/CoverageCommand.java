package dev.accord.internal.cli;

import dev.accord.internal.conformance.catalog.Coverage;
import dev.accord.internal.results.Json;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "coverage",
        description = "Counts the rules that cases verify, and names the provider rules that have none.")
final class CoverageCommand extends SpecCommand {
    private record Output(List<Coverage> apis) {}

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        List<Coverage> apis = apis().stream().map(Coverage::of).toList();
        if (format == Format.JSON) {
            out().print(Json.pretty(new Output(apis)));
        } else {
            apis.forEach(this::print);
        }
        return Exit.findingsIf(apis.stream().anyMatch(it -> !it.unverified().isEmpty()));
    }

    private void print(Coverage api) {
        out().println(api.name() + ": " + count(api.functions(), "function") + " (" + api.deviceFunctions()
                + " on the device), " + count(api.questions(), "open question"));
        out().println("  " + count(api.rules(), "rule") + ": " + api.verified() + " verified, " + api.untestable()
                + " untestable, " + api.unchecked().size() + " for callers, "
                + api.unverified().size() + " with no case");
        api.unverified().forEach(id -> out().println("  no case: " + id));
    }
}
