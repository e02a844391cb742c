package dev.accord.internal.benchmarks.allreduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.accord.internal.benchmarks.latency.Pair;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SummingTest {
    /** Each contender refuses to give a time unless its sums are right. One has processes on shm under mpiexec. */
    @Test
    @Timeout(120)
    void eachGivesATimeForEachSizeThatFitsABatch(@TempDir Path folder) throws IOException {
        Path home = Path.of(System.getProperty("accord.home"));
        assumeTrue(Pair.canRun(home), "this kernel makes no network namespace");
        for (Pair pair : Summing.contenders(folder)) {
            assertThat(pair.run(home, 1)).as(pair.name()).hasSize(2).allMatch(it -> it > 0);
        }
    }
}
