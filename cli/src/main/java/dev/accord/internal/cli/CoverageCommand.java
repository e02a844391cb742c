package dev.accord.internal.cli;

import dev.accord.internal.conformance.catalog.Coverage;
import dev.accord.internal.conformance.catalog.SectionCoverage;
import dev.accord.internal.results.Json;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "coverage",
        description = "Counts the rules that cases verify, and maps each section of each source to its rules.")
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
        return Exit.findingsIf(apis.stream()
                .anyMatch(it -> !it.unverified().isEmpty() || !it.overlooked().isEmpty()));
    }

    private void print(Coverage api) {
        String source = "";
        for (SectionCoverage section : api.sections()) {
            if (!section.source().equals(source)) {
                source = section.source();
                out().println(source);
            }
            out().println("  " + section.section() + (section.reason() == null ? "" : ": none: " + section.reason())
                    + (section.isOverlooked() ? ": NO RULE AND NO REASON" : ""));
            section.rules().forEach(id -> out().println("    " + id));
            section.questions().forEach(id -> out().println("    " + id + " (question)"));
        }
        if (!api.sections().isEmpty()) {
            out().println();
        }
        out().println(api.name() + ": " + count(api.functions(), "function") + " (" + api.deviceFunctions()
                + " on the device), " + count(api.questions(), "open question"));
        out().println("  " + count(api.rules(), "rule") + ": " + api.verified() + " verified, " + api.untestable()
                + " untestable, " + api.unchecked().size() + " for callers, "
                + api.unverified().size() + " with no case");
        if (!api.sections().isEmpty()) {
            long cited =
                    api.sections().stream().filter(SectionCoverage::isCited).count();
            out().println("  " + count(api.sections().size(), "section") + ": " + cited + " with rules or questions, "
                    + (api.sections().size() - cited - api.overlooked().size()) + " with a reason for none, "
                    + api.overlooked().size() + " with neither");
        }
        api.overlooked().forEach(it -> out().println("  no rule and no reason: " + it.source() + ", " + it.section()));
        api.unverified().forEach(id -> out().println("  no case: " + id));
    }
}
