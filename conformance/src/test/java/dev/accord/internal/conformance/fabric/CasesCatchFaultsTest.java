package dev.accord.internal.conformance.fabric;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.provider.Opened;
import dev.accord.internal.conformance.worker.RankRun;
import dev.accord.internal.conformance.world.Seat;
import dev.accord.internal.results.Verdict;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every case passes on the reference, and fails once the reference breaks the case's rule. */
@Timeout(120)
class CasesCatchFaultsTest {
    static Stream<org.junit.jupiter.api.Named<CaseEntry>> cases() {
        return Catalog.of(Runs.FABRIC).stream()
                .filter(it -> !it.processes() && !it.rules().isEmpty())
                .map(it -> org.junit.jupiter.api.Named.of(it.id(), it));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void failsOnlyWhenItsRuleIsBroken(CaseEntry entry) {
        assertThat(verdicts(entry, "no rule")).as(entry.id()).containsOnly(Verdict.PASS);
        assertThat(entry.rules())
                .allSatisfy(rule -> assertThat(verdicts(entry, rule))
                        .as(entry.id())
                        .contains(Verdict.FAIL)
                        .isSubsetOf(Verdict.FAIL, Verdict.PASS));
    }

    private static List<Verdict> verdicts(CaseEntry entry, String broken) {
        Meeting meeting = new Meeting(entry.ranks());
        try (Device device = Reference.device("jvm");
                ExecutorService threads = Executors.newCachedThreadPool()) {
            Opened provider = Faults.breaking(broken, device);
            List<RankRun> ranks = IntStream.range(0, entry.ranks())
                    .mapToObj(rank -> new RankRun(
                            Runs.FABRIC, provider, device, new Seat(rank, 1, 0.4, meeting.channel(rank)), (_, _) -> {}))
                    .toList();
            List<CompletableFuture<Verdict>> running = ranks.stream()
                    .map(rank -> CompletableFuture.supplyAsync(
                            () -> {
                                Verdict verdict = rank.run(entry).verdict();
                                if (verdict != Verdict.PASS) {
                                    meeting.abort();
                                }
                                return verdict;
                            },
                            threads))
                    .toList();
            List<Verdict> verdicts =
                    running.stream().map(CompletableFuture::join).toList();
            ranks.forEach(RankRun::tearDown);
            return verdicts;
        }
    }
}
