package dev.accord.internal.cli;

import dev.accord.internal.generator.Dangling;
import dev.accord.internal.generator.output.Output;
import dev.accord.internal.model.Versions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Writes code for specs.")
final class GenerateCommand extends SpecCommand {
    @Option(
            names = "--target",
            paramLabel = "TARGET",
            required = true,
            converter = Converter.class,
            description = "${COMPLETION-CANDIDATES}")
    private Output target = Output.JAVA;

    @Option(
            names = "--api",
            paramLabel = "NAME[@VERSION]",
            description = "Generate only this API, as it is in this version.")
    private @Nullable String api;

    @Mixin
    private OutOption out = new OutOption();

    static final class Converter implements picocli.CommandLine.ITypeConverter<Output> {
        @Override
        public Output convert(String name) {
            return Stream.of(Output.values())
                    .filter(it -> it.toString().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new picocli.CommandLine.TypeConversionException(
                            "expected one of " + List.of(Output.values()) + " but was '" + name + "'"));
        }
    }

    @Override
    public Integer call() {
        Output.Written written =
                target.write(api == null ? apis() : List.of(Dangling.refuse(Versions.select(apis(), api))), out.path());
        written.skipped().forEach(name -> out().println("Left out " + name + ", which has only Java as its target"));
        written.kept()
                .forEach(name -> out().println("Kept " + out.path().resolve(name)
                        + ", which differs from a new skeleton's; delete it to get that"));
        out().println("Wrote " + count(written.files(), "file") + " to " + out.path());
        return Exit.NOTHING_FOUND;
    }
}
