package dev.accord.internal.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The folder that a command must be given. */
final class OutOption {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write into.")
    private Path path = Path.of("");

    Path path() {
        return path;
    }
}
