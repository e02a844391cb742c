package dev.accord.internal.cli;

import dev.accord.internal.conformance.reproduce.Reproducer;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.results.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "reproduce", description = "Writes a C program that makes a case's calls, and needs nothing of Accord.")
final class ReproduceCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "RESULTS", description = "A results.json, or the folder that holds it.")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
    private String id = "";

    @Mixin
    private OutOption out = new OutOption();

    @Override
    public Integer call() {
        Results results;
        try {
            results = ResultsFile.read(file);
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
        List<Path> specs = results.specs().isEmpty()
                ? SpecCommand.shipped()
                : results.specs().stream().map(Path::of).toList();
        Map<String, String> files = Reproducer.files(results, id, Specs.load(specs));
        new OutputFolder(out.path(), "reproducer").write(files);
        out().println("Wrote " + out.path().resolve("repro.c") + ". Run it with: "
                + Shell.join(List.of("make", "-C", out.path().toString(), "run")));
        return Exit.NOTHING_FOUND;
    }
}
