package dev.accord.internal.conformance.provider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.natives.Installation;
import dev.accord.internal.conformance.natives.ShimBuilder;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The suite on Debian's libfabric 1.17, over loopback and shared memory. docs/findings.md explains each finding. */
@Timeout(600)
class LibfabricTest {
    private static final Map<String, Results> RUNS = new HashMap<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shm         | cntr_wait.timeout cq_readerr.positive read.key recv.olen write.access write.bounds write.key
            net         | close.cq_busy recv.olen
            sockets     | cntr_wait.timeout
            tcp;ofi_rxm | close.cq_busy close.domain_busy recv.olen
            """)
    void findsTheKnownViolationsAndAccusesOfNothingElse(String provider, String rules) {
        Results results = run(provider);
        assertThat(results.provider().version()).startsWith("1.17");
        assertThat(results.provider().library()).contains("libfabric.so");
        assertThat(results.cases()).hasSameSizeAs(Catalog.of(Runs.FABRIC));
        List<CaseResult> findings =
                results.cases().stream().filter(it -> it.verdict().isFinding()).toList();
        assertThat(findings.stream()
                        .flatMap(it -> it.rules().stream())
                        .distinct()
                        .sorted()
                        .map(id -> id.substring("fabric.".length())))
                .as(
                        "%s",
                        findings.stream()
                                .map(it -> it.id() + ": " + it.message())
                                .toList())
                .containsExactly(rules.split(" "));
        assertThat(results.cases())
                .filteredOn(it -> it.verdict() == Verdict.UNSUPPORTED)
                .allSatisfy(it -> assertThat(it.message()).endsWith("no FI_XPU"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            net | fabric/msg/truncation:size=64                 | FAIL olen: expected 32, was 0
            net | fabric/msg/truncation:size=64,ranks=processes | FAIL olen: expected 32, was 0
            shm | fabric/rma/write-wrong-key                    | FAIL the region, after a write with a wrong key
            """)
    void aReproducerShowsTheViolationWithoutAccord(String provider, String id, String message) throws IOException {
        Runs.Exited make = Runs.execute(Runs.buildReproducer(run(provider), id, Runs.FABRIC, folder), "make", "run");
        assertThat(make.output()).contains(message);
        assertThat(make.status()).isNotZero();
    }

    @Test
    void theReproducerOfEveryPassingCasePasses() throws IOException {
        Results results = run("sockets");
        List<CaseResult> passed = results.cases().stream()
                .filter(it -> it.verdict() == Verdict.PASS && !it.trace().processes())
                .toList();
        assertThat(passed).hasSizeGreaterThan(40);
        for (CaseResult result : passed) {
            Runs.Exited make = Runs.execute(
                    Runs.buildReproducer(
                            results, result.id(), Runs.FABRIC, folder.resolve("r" + passed.indexOf(result))),
                    "make",
                    "run");
            assertThat(make.output()).as(result.id()).contains("ok: every check held");
        }
    }

    @Test
    void theShimBuildsWithNoWarning() throws IOException {
        new ShimBuilder(
                        Runs.FABRIC,
                        new Installation(
                                Runs.FABRIC.settings().headers(),
                                List.of("-DUNCACHED=" + System.nanoTime()),
                                List.of("-lfabric"),
                                "libfabric.so",
                                ""),
                        folder)
                .build();
        assertThat(folder.resolve("shim.c"))
                .content()
                .contains("accord_call_send")
                .doesNotContain("accord_call_xpu_ctx");
        assertThat(Runs.execute(folder, "cc", "-std=gnu11", "-Wall", "-Wextra", "-Werror", "-c", "shim.c"))
                .isEqualTo(new Runs.Exited(0, ""));
    }

    private static Results run(String provider) {
        return RUNS.computeIfAbsent(provider, name -> Runs.run(Runs.SHIPPED, "libfabric:" + name, "jvm", 0.5));
    }
}
