package dev.accord.internal.cli;

import dev.accord.internal.conformance.reproduce.Reproducer;
import dev.accord.internal.conformance.reproduce.Reproducers;
import dev.accord.internal.diagnostic.BadInputException;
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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reproduce",
        description = "Writes a C program that shows a case's finding without Accord, and a bug report. Then runs it.")
final class ReproduceCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "RESULTS", description = "A results.json, or the folder that holds it.")
    private Path file = Path.of("");

    @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
    private String id = "";

    @Mixin
    private OutOption out = new OutOption();

    @Option(names = "--no-run", description = "Only write the files. Use it for results that you do not trust.")
    private boolean onlyWrite;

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
        Reproducer reproducer = Reproducer.of(results, id, Specs.load(specs));
        reproducer.write(out.path());
        out().println("Wrote " + out.path().resolve("repro.c") + " and report.md. Run it with: "
                + Shell.join(List.of("make", "-C", out.path().toString(), "run")));
        link(results);
        if (onlyWrite) {
            return Exit.NOTHING_FOUND;
        }
        Reproducer.Proof proof = reproducer.prove(out.path());
        out().println(proof.sentence());
        out().println((proof.reproduces()
                        ? proof.trial().verdict()
                        : proof.trial().output())
                .indent(2)
                .stripTrailing());
        return Exit.findingsIf(!proof.reproduces());
    }

    private void link(Results results) {
        Reproducers.placeIn(file, out.path())
                .filter(place -> !EarlierReport.isOne(place.run()))
                .ifPresent(place -> {
                    Results linked = Reproducers.linked(results, Map.of(id, place.folder()));
                    try (ReportFolder report = new ReportFolder(place.run(), () -> linked)) {
                        report.finish(linked);
                    }
                });
    }
}
