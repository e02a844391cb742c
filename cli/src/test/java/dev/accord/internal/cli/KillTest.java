package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Kills a part of a run at a moment that a seed draws. {@code accord.kills} says how often, and {@code accord.seed} is the seed. */
@Timeout(300)
class KillTest {
    private static final List<String> RUNS = List.of(
            "--provider libfabric:shm --select fabric/rma/write:form=plain,ranks=processes",
            "--provider mpi:mpicc.openmpi --select rma/window/allocate:size=32",
            "--provider reference --api rma --select rma/window/allocate:ranks=processes",
            "--provider libfabric:shm --select fabric/msg/data:size=one,ranks=processes",
            "--provider mpi:mpicc.mpich --select rma/window/allocate:size=32",
            "--provider reference --api ccl --select ccl/comm/*ranks=processes");

    private static final String EARLIER = "from an earlier run";

    /** The processor time that each run takes once it has a temporary folder, as far as that is known. */
    private static final Map<String, Duration> SPANS = new HashMap<>();

    /** Their number has no factor in common with that of the runs, so all pairs come up. */
    enum Blow {
        KILL_THE_RUNNER,
        KILL_THE_GROUP,
        KILL_A_WORKER,
        TERMINATE_THE_RUNNER,
        INTERRUPT_THE_GROUP
    }

    @TempDir
    Path folder;

    static Stream<Arguments> rounds() {
        Random seeds = new Random(Long.getLong("accord.seed", 1));
        Blow[] blows = Blow.values();
        return IntStream.range(0, Integer.getInteger("accord.kills", 3))
                .mapToObj(it -> Arguments.of(RUNS.get(it % RUNS.size()), blows[it % blows.length], seeds.nextLong()));
    }

    @ParameterizedTest
    @MethodSource("rounds")
    void leavesAReportAndNothingElse(String options, Blow blow, long seed) throws Exception {
        Random random = new Random(seed);
        boolean struck = false;
        for (int attempt = 0; !struck; attempt++) {
            Path place = folder.resolve(Integer.toString(attempt));
            Path report = place.resolve("report");
            new OutputFolder(report, "report")
                    .write(EarlierReport.FILES.stream().collect(Collectors.toMap(it -> it, _ -> EARLIER)));
            Duration moment = Duration.ofMillis(random.nextLong(
                    SPANS.getOrDefault(options, Duration.ofSeconds(5)).toMillis()));
            List<Object> arguments = new ArrayList<>(List.of("conform", "--timeout-scale", 4, "--out", report));
            arguments.addAll(List.of(options.split(" ")));
            try (Apart run = new Apart(place, List.of(), arguments.toArray())) {
                // Until it has a temporary folder, a run has nothing to leave.
                assertThat(run.await(() -> place.resolve("t").toFile().list().length > 0))
                        .as(run.log())
                        .isTrue();
                Duration start = run.work();
                struck = run.await(() -> run.work().minus(start).compareTo(moment) >= 0) && strike(run, blow, random);
                int status = run.assertLeavesNothing();
                String kept = assertReadable(report);
                if (struck) {
                    System.out.println(options + ": " + blow + " at " + moment + ", status " + status + ", " + kept);
                } else {
                    assertThat(status).as(run.log()).isZero();
                    SPANS.put(options, run.work().minus(start).plusMillis(1));
                }
                if (blow == Blow.KILL_A_WORKER) {
                    assertCostOneCase(report, status, run.log());
                }
            }
        }
    }

    /** Gives whether there was still something to strike. */
    private static boolean strike(Apart run, Blow blow, Random random) throws IOException, InterruptedException {
        switch (blow) {
            case KILL_THE_RUNNER -> run.signal("KILL", false);
            case KILL_THE_GROUP -> run.signal("KILL", true);
            case TERMINATE_THE_RUNNER -> run.signal("TERM", false);
            case INTERRUPT_THE_GROUP -> run.signal("INT", true);
            case KILL_A_WORKER -> {
                return run.await(() -> {
                    List<ProcessHandle> workers = run.workers();
                    return !workers.isEmpty()
                            && workers.get(random.nextInt(workers.size())).destroyForcibly();
                });
            }
        }
        return true;
    }

    /** Each file is whole, and the earlier report is too unless a whole run has replaced it. Says which it was. */
    private static String assertReadable(Path report) throws IOException {
        if (isEarlier(report)) {
            return "the earlier report";
        }
        Results results = ResultsFile.read(report);
        assertThat(report.resolve("junit.xml")).content().containsPattern("</testsuites?>\\s*$");
        assertThat(report.resolve("index.html")).content().contains("</html>");
        assertThat(results.notRun() == 0 || isEarlier(report.resolve("earlier-report")))
                .isTrue();
        return results.cases().size() + " results and " + results.notRun() + " not run";
    }

    /** The first worker of a run may seem not to start at all. Any other is replaced, and its case is run again. */
    private static void assertCostOneCase(Path report, int status, String log) throws IOException {
        if (status == Exit.MISSING) {
            assertThat(log).contains("a worker did not start");
            return;
        }
        Results results = ResultsFile.read(report);
        assertThat(results.notRun()).as(log).isZero();
        assertThat(results.cases())
                .filteredOn(it -> it.verdict().isFinding())
                .as(log)
                .hasSizeLessThan(2)
                .allMatch(it -> it.verdict() == Verdict.FLAKY);
    }

    private static boolean isEarlier(Path report) throws IOException {
        for (String name : EarlierReport.FILES) {
            if (!Files.readString(report.resolve(name)).equals(EARLIER)) {
                return false;
            }
        }
        return true;
    }
}
