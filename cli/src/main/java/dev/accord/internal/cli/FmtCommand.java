package dev.accord.internal.cli;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.grammar.SpecFormatter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "fmt", description = "Gives specs their one layout, and keeps their comments.")
final class FmtCommand extends SpecCommand {
    @Option(names = "--check", description = "Change nothing, and name the files that would change.")
    private boolean check;

    FmtCommand() {}

    FmtCommand(boolean check) {
        this.check = check;
    }

    @Override
    public Integer call() {
        SpecFormatter.Result result =
                SpecFormatter.formatFiles(specs(), check ? (_, _) -> {} : OutputFolder::writeFile);
        result.changed().forEach(file -> out().println((check ? "not formatted: " : "formatted ") + file));
        if (!result.errors().isEmpty()) {
            throw new BadInputException(result.errors());
        }
        return Exit.findingsIf(check && !result.changed().isEmpty());
    }
}
