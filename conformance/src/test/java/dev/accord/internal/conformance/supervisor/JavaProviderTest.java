package dev.accord.internal.conformance.supervisor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.catalog.Depth;
import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Verdict;
import dev.accord.runtime.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class JavaProviderTest {
    @ParameterizedTest
    @CsvSource({
        "reference, jvm, fabric/*, PAIRS",
        "reference, opencl, fabric/xpu, PAIRS",
        "reference+libfabric:shm, opencl, fabric/xpu, VALUES",
        "reference+libfabric:tcp;ofi_rxm, jvm, fabric/xpu, VALUES"
    })
    void theReferencePassesEveryCase(String provider, String device, String glob, Depth depth) {
        Results results = Runs.run(Runs.atDepth(Runs.request(Runs.SHIPPED, provider, device, 2, false, glob), depth));
        assertThat(results.cases())
                .hasSameSizeAs(new Selection(List.of(glob), depth, List.of()).apply(Catalog.of(Runs.FABRIC)))
                .filteredOn(it -> !isExcused(provider, device, it))
                .allSatisfy(it -> {
                    assertThat(it.verdict())
                            .as(it.id() + ": " + it.message())
                            .isEqualTo(it.rules().isEmpty() ? Verdict.OBSERVED : Verdict.PASS);
                    assertThat(it.calls()).isPositive();
                });
        assertThat(results.deviceDescription()).contains(device.equals("jvm") ? "JVM" : "OpenCL");
    }

    /** Debian's PoCL has no sub-groups, and rxm does not count what peers do. */
    private static boolean isExcused(String provider, String device, CaseResult result) {
        return result.verdict() == Verdict.UNSUPPORTED
                && ((device.equals("opencl") && result.id().contains("scope=subgroup"))
                        || (provider.endsWith("rxm") && result.id().startsWith("fabric/xpu/counter-remote")));
    }

    @Test
    void aRankThatDiesCostsItsOwnCaseAndNoOther(@TempDir Path jar) throws IOException {
        Results results = Runs.run(
                Runs.SHIPPED,
                fabricProviderIn(jar),
                "jvm",
                2,
                "fabric/counter/add:endpoint=rdm,wide=false",
                "fabric/rma/read:endpoint=rdm,form=plain,size=one,ranks=processes",
                "fabric/rma/write:endpoint=rdm,form=plain,size=one",
                "fabric/rma/write:endpoint=rdm,form=plain,size=one,ranks=processes");
        assertThat(results.cases())
                .extracting(it -> it.verdict().id() + " " + it.message())
                .containsExactly(
                        "crash cntr_add threw java.lang.IllegalStateException: oops",
                        "crash the worker exited with status 9 during fi_read on rank 0",
                        "pass ",
                        "pass ");
        assertThat(results.provider().version()).isEqualTo("0.9");
    }

    @Test
    void aJarIsJudgedOnTheApisThatItHas(@TempDir Path jar) throws IOException {
        // Both shipped APIs have cases of this name.
        Results results = Runs.run(Runs.SHIPPED, fabricProviderIn(jar), "jvm", 1, "*/empty*");
        assertThat(results.cases()).extracting(CaseResult::id).isNotEmpty().allMatch(it -> it.startsWith("fabric/"));
    }

    private static String fabricProviderIn(Path jar) throws IOException {
        Files.writeString(
                Files.createDirectories(jar.resolve("META-INF/services")).resolve(Provider.class.getName()),
                CrashingProvider.class.getName());
        return "java:" + jar;
    }
}
