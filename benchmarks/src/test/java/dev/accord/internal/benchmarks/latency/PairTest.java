package dev.accord.internal.benchmarks.latency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class PairTest {
    /** Each contender refuses to give a time unless it has fetched what it stored. */
    @Test
    @Timeout(120)
    void eachGivesThreeTimes(@TempDir Path folder) throws IOException {
        Path home = Path.of(System.getProperty("accord.home"));
        assumeTrue(Pair.canRun(home), "this kernel makes no network namespace");
        for (Pair pair : Pair.build(folder)) {
            assertThat(pair.run(home, 1)).as(pair.name()).hasSize(3).allMatch(it -> it > 0);
        }
    }
}
