package dev.accord.internal.cli;

import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.conformance.supervisor.RunRequest;
import dev.accord.internal.conformance.supervisor.Supervisor;
import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.results.Json;
import dev.accord.internal.results.JunitXml;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.site.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "conform", description = "Runs the conformance suite on a provider.", sortOptions = false)
final class ConformCommand extends SpecCommand {
    @Option(
            names = "--provider",
            paramLabel = "P",
            description = "reference (the default), libfabric:NAME, c:LIBRARY or java:JAR.")
    private String provider = "reference";

    @Option(
            names = "--prefix",
            paramLabel = "DIR",
            description = "The installation to use, with include/ and lib/ under it.")
    private @Nullable Path prefix;

    @Option(
            names = "--api",
            paramLabel = "NAME[@VERSION]",
            description = "Run only this API's cases, or only those of one of its versions.")
    private @Nullable String api;

    @Option(
            names = "--select",
            paramLabel = "GLOB",
            description = "Run the cases with this id, folder or rule. May be repeated.")
    private List<String> select = new ArrayList<>();

    @Option(names = "--exhaustive", description = "Run every combination of a case's parameters, not only every pair.")
    private boolean exhaustive;

    @Option(names = "--list", description = "Print the ids of the cases, and run none.")
    private boolean list;

    @Option(names = "--device", paramLabel = "D", description = "Where kernels run: jvm (the default) or opencl[:N].")
    private String device = RunRequest.DEFAULT_DEVICE;

    @Option(names = "--fail-fast", description = "Stop at the first finding.")
    private boolean failFast;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "What the cases' data is drawn from. Default: ${DEFAULT-VALUE}.")
    private long seed = RunRequest.DEFAULT_SEED;

    @Option(names = "--timeout-scale", paramLabel = "X", description = "Multiply every time limit by this.")
    private double timeScale = 1;

    @Option(names = "--keep-traces", description = "Keep the record of every case, not only of findings.")
    private boolean keepTraces;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for the report. Default: ${DEFAULT-VALUE}.")
    private Path folder = Path.of("accord-report");

    @Override
    public Integer call() {
        Supervisor supervisor = new Supervisor(new RunRequest(
                specs(),
                usesShipped(),
                api,
                provider,
                prefix,
                device,
                new Selection(select, exhaustive),
                seed,
                timeScale,
                failFast,
                keepTraces));
        if (list) {
            supervisor.cases().forEach(entry -> out().println(entry.id()));
            return Exit.NOTHING_FOUND;
        }
        OutputFolder report = new OutputFolder(folder, "report");
        Results results;
        try (Progress progress = new Progress(err(), supervisor.cases().size())) {
            results = supervisor.run(progress::step);
        }
        new Summary(results).print(out());
        report.write(Map.of(
                ResultsFile.NAME,
                Json.pretty(results),
                "junit.xml",
                JunitXml.of(results),
                "index.html",
                Report.html(results)));
        out().println("Report: " + folder.resolve("index.html"));
        return Exit.findingsIf(!results.conforms());
    }
}
