package dev.accord.internal.cli;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.gate.uses.Portability;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Versions;
import dev.accord.internal.results.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "uses",
        description = "Names the versions of an API that a program works on, and the lines that narrow them.")
final class UsesCommand extends Subcommand {
    private record Output(int format, List<Portability> apis) {}

    @Parameters(arity = "1..*", paramLabel = "SOURCE", description = "A C, C++ or Java file, or a folder of them.")
    private List<Path> sources = new ArrayList<>();

    @Option(names = "--spec", paramLabel = "SPEC", description = "The API's spec. Default: the shipped specs.")
    private List<Path> specs = new ArrayList<>();

    @Option(names = "--api", paramLabel = "NAME", description = "Look at this API alone.")
    private @Nullable String api;

    @Option(names = "--require", paramLabel = "VERSION", description = "Fail unless the program works on this version.")
    private List<String> required = new ArrayList<>();

    @Mixin
    private COptions c = new COptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}")
    private Format format = Format.TEXT;

    @Override
    public Integer call() {
        List<Api> apis = Specs.load(specs.isEmpty() ? SpecCommand.shipped() : specs);
        List<Portability> found =
                Portability.of(api == null ? apis : List.of(Versions.select(apis, api)), sources, c.with(List.of()));
        for (String version : required) {
            if (found.stream().noneMatch(it -> it.all().contains(version))) {
                throw BadInputException.usage(
                        found.getFirst().api() + " has no version " + version,
                        "it has " + String.join(", ", found.getFirst().all()));
            }
        }
        if (format == Format.JSON) {
            out().print(Json.pretty(new Output(1, found)));
        } else {
            found.forEach(this::print);
        }
        return Exit.findingsIf(found.stream()
                .anyMatch(it -> it.versions().isEmpty()
                        || required.stream()
                                .anyMatch(version -> it.all().contains(version)
                                        && !it.versions().contains(version))));
    }

    private void print(Portability found) {
        out().println(found.api() + ": works on " + found.describe(found.versions()));
        found.narrowing()
                .forEach(it -> out().println("  " + it.file() + ":" + it.line() + ": " + it.symbol() + " is in "
                        + found.describe(it.versions()) + (it.conditional() ? " (under #if, so not counted)" : "")));
    }
}
