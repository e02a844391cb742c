package dev.accord.internal.cli;

import dev.accord.internal.gate.headers.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** How a command reads C. */
final class COptions {
    @Option(names = "-I", paramLabel = "DIR", description = "A folder in which to look for included files.")
    private List<Path> includes = new ArrayList<>();

    @Option(names = "-D", paramLabel = "NAME[=VALUE]", description = "A macro to define.")
    private List<String> defines = new ArrayList<>();

    Options with(List<String> excludes) {
        return new Options(includes, defines, excludes);
    }
}
