package dev.accord.internal.benchmarks;

import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times the default run on the reference and on real providers, and exits with 1 if one is too slow. */
public final class ConformBenchmark {
    /** Those with no baseline must pass. */
    private record Subject(String provider, @Nullable String baseline, int mostSeconds) {}

    private static final List<Subject> SUBJECTS = List.of(
            new Subject("reference", null, 30),
            new Subject("libfabric:tcp;ofi_rxm", "tcp-rxm", 60),
            new Subject("mpi:mpicc.mpich", "mpich", 90),
            new Subject("mpi:mpicc.openmpi", "openmpi", 90));

    private ConformBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Run run = Run.of(args);
        System.out.println("| Provider | Cases (supported) | Median, s | Range, s | Cases a second | Target, s |");
        System.out.println("| --- ".repeat(6) + "|");
        boolean met = true;
        for (Subject subject : SUBJECTS) {
            met &= measure(run, subject);
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean measure(Run run, Subject subject) throws IOException, InterruptedException {
        Path report = run.work().resolve("report");
        List<String> command = new ArrayList<>();
        if (subject.provider().startsWith("mpi:")) {
            command.add(run.home().resolve("scripts/loopback.sh").toString());
        }
        command.addAll(run.accord("conform", "--provider", subject.provider(), "--out", report));
        if (subject.baseline() != null) {
            command.addAll(List.of("--baseline", run.home() + "/baselines/" + subject.baseline() + ".json"));
        }
        // The shim is compiled once for each installation, and not in a timed run.
        new Contender(
                        "one case",
                        Stream.concat(command.stream(), Stream.of("--shard", "1/100000"))
                                .toList(),
                        "1 case")
                .run();
        // Against a baseline, a run that is quick because its cases are blocked or unsupported does not count.
        Contender suite =
                new Contender(subject.provider(), command, subject.baseline() == null ? " pass\\n" : " 0 worse");
        for (int round = 0; round < run.rounds(); round++) {
            suite.measure();
        }
        Results results = ResultsFile.readWithoutEvidence(report);
        List<CaseResult> cases = results.cases();
        boolean met = suite.median() < subject.mostSeconds();
        System.out.printf(
                Locale.ROOT,
                "| `%s` %s | %,d (%,d) | %s | %.0f | under %d%s |%n",
                subject.provider(),
                results.provider().version(),
                cases.size(),
                cases.stream().filter(it -> it.verdict() != Verdict.UNSUPPORTED).count(),
                suite.times(),
                cases.size() / suite.median(),
                subject.mostSeconds(),
                met ? "" : ", a miss");
        return met;
    }
}
