package dev.accord.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PASS        | FAIL CRASH HANG FLAKY BLOCKED WARN UNSUPPORTED
            OBSERVED    | FAIL CRASH HANG FLAKY BLOCKED WARN UNSUPPORTED
            WARN        | FAIL CRASH HANG FLAKY BLOCKED UNSUPPORTED
            UNSUPPORTED | FAIL CRASH HANG FLAKY BLOCKED
            FAIL        | CRASH HANG UNSUPPORTED
            CRASH       | UNSUPPORTED
            FLAKY       | UNSUPPORTED
            """)
    void theseVerdictsAreWorse(Verdict before, String worse) throws IOException {
        Baseline baseline = baseline(before, null);
        assertThat(Stream.of(Verdict.values())
                        .filter(it -> baseline.isWorse(WaiversTest.result("a", it)))
                        .map(Verdict::name))
                .containsExactly(worse.split(" "));
    }

    @Test
    void aNewCaseIsWorseOnlyAsAFinding() throws IOException {
        Baseline baseline = baseline(Verdict.FAIL, null);
        assertThat(baseline.isWorse(WaiversTest.result("new", Verdict.FAIL))).isTrue();
        assertThat(baseline.isWorse(WaiversTest.result("new", Verdict.UNSUPPORTED)))
                .isFalse();
    }

    @Test
    void oneGoodRunDoesNotClearAFlakyCase() throws IOException {
        assertThat(baseline(Verdict.PASS, baseline(Verdict.FLAKY, null)).isWorse(WaiversTest.result("a", Verdict.FAIL)))
                .isFalse();
    }

    private Baseline baseline(Verdict verdict, @Nullable Baseline earlier) throws IOException {
        Results results = new Results(
                1,
                new Results.Subject("p", "1", null, null, null),
                "jvm",
                null,
                1,
                List.of(),
                List.of(),
                0,
                null,
                Map.of(),
                List.of(WaiversTest.result("a", verdict)));
        return Baseline.read(Files.writeString(folder.resolve("b.json"), Baseline.text(results, earlier)));
    }
}
