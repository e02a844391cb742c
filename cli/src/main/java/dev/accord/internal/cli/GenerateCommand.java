package dev.accord.internal.cli;

import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.generator.java.JavaTarget;
import dev.accord.internal.generator.shim.Shim;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Keyword;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Writes code for specs.")
final class GenerateCommand extends SpecCommand {
    enum Language {
        JAVA,
        SHIM;

        @Override
        public String toString() {
            return Keyword.of(this);
        }
    }

    @Option(names = "--target", paramLabel = "TARGET", required = true, description = "${COMPLETION-CANDIDATES}")
    private Language target = Language.JAVA;

    @Mixin
    private OutOption out = new OutOption();

    @Override
    public Integer call() {
        List<Api> apis = apis();
        Map<String, String> files = switch (target) {
            case JAVA -> JavaTarget.files(apis);
            case SHIM ->
                apis.stream()
                        .collect(Collectors.toMap(
                                api -> api.name() + "_shim.c",
                                api -> new Shim(api).source(api.settings().headers(), Set.of())));
        };
        new OutputFolder(out.path(), target.toString()).write(files);
        out().println("Wrote " + count(files.size(), "file") + " to " + out.path());
        return Exit.NOTHING_FOUND;
    }
}
