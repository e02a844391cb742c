package dev.accord.internal.conformance.provider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.Runs;
import dev.accord.internal.results.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SkeletonTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "src/test/resources/group",
                "src/test/resources/counter",
                "../grammar/src/test/resources/everything.accord"
            })
    void theReferenceForAnySpecPassesItsDerivedCases(String spec) {
        assertThat(Runs.run(List.of(Path.of(spec)), "reference", "jvm", 2).cases())
                .hasSizeGreaterThan(5)
                .allSatisfy(it -> assertThat(it.verdict())
                        .as(it.id() + ": " + it.message())
                        .isEqualTo(Verdict.PASS));
    }
}
