package dev.accord.internal.cli;

import dev.accord.internal.generator.init.Project;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Makes a small project: a spec, a C provider and a CI job.")
final class InitCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new folder, or an empty one.")
    private Path folder = Path.of("");

    @Override
    public Integer call() {
        Project.create(folder);
        out().println("Made a project in " + folder + ". In that folder, run:");
        out().println("  make -C provider");
        out().println("  accord conform spec --provider c:provider/libprovider.so");
        return Exit.NOTHING_FOUND;
    }
}
