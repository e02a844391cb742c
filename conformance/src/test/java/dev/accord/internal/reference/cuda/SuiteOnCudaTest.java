package dev.accord.internal.reference.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.conformance.catalog.Depth;
import dev.accord.internal.conformance.supervisor.Launch;
import dev.accord.internal.conformance.supervisor.RunRequest;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Verdict;
import dev.accord.runtime.UnavailableException;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

/** Whole runs, whose workers find the stand-in as they would a driver. */
class SuiteOnCudaTest {
    @Test
    void everyCaseThatUsesADevicePasses() {
        StringWriter printed = new StringWriter();
        Results results = run(
                StandIn.wrapper(),
                printed,
                "compute/*",
                "fabric/xpu",
                "fabric/hmem",
                "rma/device/accumulate:type=uint32,*",
                "rma/device/one-thread",
                "rma/device/host-flush",
                "rma/device/swap",
                "rma/device/sync");
        assertThat(results.cases())
                .extracting(CaseResult::id)
                .contains("compute/device/each", "fabric/xpu/write:items=1000", "rma/device/one-thread:thread=37");
        // The stand-in has no room for that one's array.
        assertThat(results.cases())
                .allSatisfy(it -> assertThat(it.verdict())
                        .as("%s: %s", it.id(), it.message())
                        .isEqualTo(
                                it.id().equals("compute/array/long")
                                        ? Verdict.UNSUPPORTED
                                        : it.rules().isEmpty() ? Verdict.OBSERVED : Verdict.PASS));
        assertThat(printed.toString()).doesNotContain("stand-in libcuda");
    }

    @Test
    void aDriverWithNoGpuIsSomethingMissing() {
        assertThatThrownBy(() ->
                        run(StandIn.wrapper() + " CUDA_VISIBLE_DEVICES=", new StringWriter(), "compute/device/each"))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContaining("the NVIDIA driver finds no GPU");
    }

    private static Results run(String wrapper, StringWriter printed, String... select) {
        RunRequest usual =
                Runs.atDepth(Runs.request(Runs.SHIPPED, "reference", "cuda", 3, false, select), Depth.VALUES);
        return Runs.run(new RunRequest(
                usual.specs(),
                true,
                usual.api(),
                usual.target(),
                usual.selection(),
                usual.shard(),
                usual.manner(),
                new Launch(null, wrapper, null, printed::append)));
    }
}
