package dev.accord.internal.cli;

import dev.accord.internal.conformance.catalog.Depth;
import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.conformance.reproduce.Reproducers;
import dev.accord.internal.conformance.supervisor.Launch;
import dev.accord.internal.conformance.supervisor.Manner;
import dev.accord.internal.conformance.supervisor.RunRequest;
import dev.accord.internal.conformance.supervisor.Shard;
import dev.accord.internal.conformance.supervisor.Supervisor;
import dev.accord.internal.conformance.supervisor.Target;
import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.results.Baseline;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Waivers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "conform", description = "Runs the conformance suite on a provider.", sortOptions = false)
final class ConformCommand extends SpecCommand {
    @Option(
            names = "--provider",
            paramLabel = "P",
            description =
                    "reference (the default), libfabric:NAME, reference+libfabric:NAME, mpi:MPICC, c:LIBRARY or java:JAR.")
    private String provider = "reference";

    @Option(
            names = "--prefix",
            paramLabel = "DIR",
            description = "The installation to use, with include/ and lib/ under it.")
    private @Nullable Path prefix;

    @Option(
            names = "--domain",
            paramLabel = "NAME",
            description = "The libfabric domain to use, such as eth0, in place of loopback.")
    private @Nullable String domain;

    @Option(
            names = "--source",
            paramLabel = "ADDRESS",
            description = "The local address to use. Under --launcher, a second is the peers'.")
    private List<String> sources = new ArrayList<>();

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

    @Option(
            names = "--skip",
            paramLabel = "GLOB",
            description = "Leave out the cases that --select would take for this. May be repeated.")
    private List<String> skip = new ArrayList<>();

    @Option(
            names = "--pairwise",
            description = "Run every pair of a case's parameter values. It is the default, except that a whole run of"
                    + " the reference on jvm takes each value once.")
    private boolean pairwise;

    @Option(names = "--exhaustive", description = "Run every combination of a case's parameters, not only every pair.")
    private boolean exhaustive;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run only the Ith of N parts, counted from 1.")
    private String shard = "1/1";

    @Option(names = "--list", description = "Print the ids of the cases, and run none.")
    private boolean list;

    @Option(
            names = "--device",
            paramLabel = "D",
            description = "Where kernels run: jvm (the default), opencl[:N] or cuda[:N].")
    private String device = Target.DEFAULT_DEVICE;

    @Option(
            names = "--device-include",
            paramLabel = "DIR",
            description = "The folder of the provider's own rdma/fi_xpu_device.h, for kernels to call.")
    private @Nullable Path deviceInclude;

    @Option(names = "--waivers", paramLabel = "FILE", description = "The findings that are known, in TOML.")
    private @Nullable Path waivers;

    @Option(
            names = "--baseline",
            paramLabel = "RESULTS",
            description = "Fail only on what is worse than in these results.")
    private @Nullable Path baseline;

    @Option(
            names = "--write-baseline",
            paramLabel = "FILE",
            description = "Also write the verdicts alone, one to a line, for --baseline.")
    private @Nullable Path nextBaseline;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many cases run at once. Default: one more than there are cores, up to 8.")
    private @Nullable Integer jobs;

    @Option(names = "--wrap", paramLabel = "CMD", description = "Run each worker under this command, such as valgrind.")
    private @Nullable String wrap;

    @Option(
            names = "--launcher",
            paramLabel = "CMD",
            description = "Start each peer with this command, such as 'mpiexec -n 1 -host b'.")
    private @Nullable String launcher;

    @Option(names = "--fresh", description = "Give every case fixtures of its own, not pooled ones.")
    private boolean fresh;

    @Option(names = "--fail-fast", description = "Stop at the first finding.")
    private boolean failFast;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "What the cases' data is drawn from. Default: ${DEFAULT-VALUE}.")
    private long seed = Manner.DEFAULT_SEED;

    @Option(names = "--timeout-scale", paramLabel = "X", description = "Multiply every time limit by this.")
    private double timeScale = 1;

    @Option(names = "--keep-traces", description = "Keep the record of every case, not only of findings.")
    private boolean keepTraces;

    @Option(
            names = "--reproduce",
            description = "Write and run a C reproducer for each cause, and link it in the report.")
    private boolean reproduce;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for the report. Default: ${DEFAULT-VALUE}.")
    private Path folder = Path.of("accord-report");

    @Override
    public Integer call() {
        Baseline earlier = baseline == null ? null : Baseline.read(baseline);
        Supervisor supervisor =
                new Supervisor(request(), waivers == null ? Waivers.NONE : Waivers.read(waivers), earlier);
        if (list) {
            supervisor.cases().forEach(entry -> out().println(entry.id()));
            return Exit.NOTHING_FOUND;
        }
        if (nextBaseline != null) {
            OutputFolder.checkWritable(nextBaseline);
        }
        try (ReportFolder report = new ReportFolder(folder, supervisor::soFar)) {
            Results results;
            try (Progress progress =
                    new Progress(err(), "cases", supervisor.cases().size())) {
                results = supervisor.run(it -> progress.step(it.verdict().isFinding()));
            }
            new Summary(results).print(out());
            if (depth() == Depth.VALUES) {
                out().println(
                                "Each value of a parameter was run once; --pairwise runs every pair, as on other providers.");
            }
            report.finish(results);
            if (reproduce && results.notRun() == 0) {
                report.finish(Reproducers.writeAll(results, Specs.load(specs()), folder, out()::println));
            }
            out().println("Report: " + folder.resolve("index.html"));
            report.earlier().ifPresent(it -> out().println("The report before it: " + it.resolve("index.html")));
            if (nextBaseline != null && results.notRun() == 0) {
                OutputFolder.writeFile(nextBaseline, Baseline.text(results, earlier));
                out().println("Baseline: " + nextBaseline);
            }
            return Exit.findingsIf(!results.conforms());
        }
    }

    /** Pairs of values are for finding bugs in other people's code, and the reference meets them in its tests. */
    private Depth depth() {
        if (exhaustive) {
            return Depth.ALL;
        }
        boolean selfCheck = provider.equals("reference") && device.equals(Target.DEFAULT_DEVICE) && select.isEmpty();
        return selfCheck && !pairwise ? Depth.VALUES : Depth.PAIRS;
    }

    private RunRequest request() {
        return new RunRequest(
                specs(),
                usesShipped(),
                api,
                new Target(provider, prefix, domain, sources, device, deviceInclude),
                new Selection(select, depth(), skip),
                Shard.parse(shard),
                new Manner(seed, timeScale, failFast, fresh, keepTraces),
                new Launch(jobs, wrap, launcher, text -> err().append(text).flush()));
    }
}
