package dev.accord.internal.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.diagnostic.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaiversTest {
    private static final String FILE = """
            format = 1

            [[waiver]]
            case = "fabric/msg"
            provider = "libfabric:tcp*"
            versions = ">=1.17, <2.0"
            reason = "Known."
            link = "https://bugs.example.org/1"
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fabric/msg/a:n=1 | libfabric:tcp;ofi_rxm | 1.17.0    | FAIL        | WAIVED
            fabric/msg/a     | libfabric:tcp         | 1.22.0rc1 | HANG        | WAIVED
            fabric/msg/a     | libfabric:tcp         | 1.17.0    | PASS        | UNEXPECTED_PASS
            fabric/msg/a     | libfabric:tcp         | 1.17.0    | UNSUPPORTED | UNSUPPORTED
            fabric/msg/a     | libfabric:tcp         | 2.0.0     | FAIL        | FAIL
            fabric/msg/a     | libfabric:tcp         | 1.9.0     | FAIL        | FAIL
            fabric/msg/a     | libfabric:tcp         | ''        | FAIL        | FAIL
            fabric/msg/a     | libfabric:shm         | 1.17.0    | FAIL        | FAIL
            fabric/msgs/a    | libfabric:tcp         | 1.17.0    | FAIL        | FAIL
            """)
    void aWaiverCoversItsCasesProvidersAndVersions(
            String id, String provider, String version, Verdict was, Verdict becomes) throws IOException {
        assertThat(read(FILE).apply(result(id, was), provider, version).verdict())
                .isEqualTo(becomes);
    }

    @Test
    void aFlakyOneMayPass() throws IOException {
        assertThat(read(FILE + "flaky = true")
                        .apply(result("fabric/msg/a", Verdict.PASS), "libfabric:tcp", "1.17")
                        .verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void aNoBreakSpaceInAValueIsASpace() throws IOException {
        assertThat(read(FILE.replace("tcp*", "tcp\u00a0").replace(", <", ",\u00a0<"))
                        .apply(result("fabric/msg/a", Verdict.FAIL), "libfabric:tcp", "1.17")
                        .verdict())
                .isEqualTo(Verdict.WAIVED);
    }

    @Test
    void aFileFromWindowsReadsAlike() throws IOException {
        assertThat(read("\uFEFF" + FILE.replace("\n", "\r\n"))
                        .apply(result("fabric/msg/a", Verdict.FAIL), "libfabric:tcp", "1.17")
                        .message())
                .isEqualTo("fail: why; waived: Known. (https://bugs.example.org/1)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            format = 1       | ''            | 1 | does not say which format
            format = 1       | format = 2    | 1 | upgrade Accord
            format = 1       | format = "1"  | 1 | with no quotes
            [[waiver]]       | [waiver]      | 3 | start each with [[waiver]]
            [[waiver]]       | [[waivers]]   | 3 | did you mean waiver?
            reason =         | reasons =     | 7 | did you mean reason?
            link =           | '# link ='    | 3 | the waiver has no link
            "Known."         | " "           | 7 | reason is empty
            "Known."         | "Known.       | 7 | not TOML
            "Known."         | "C:\\users"   | 7 | not TOML
            "Known."         | ""\"\\u00l""\" | 7 | not TOML
            "Known."         | 2026-01-01T00:00:00.26-01-01 | 7 | not TOML
        ">=1.17, <2.0"   | 1.20          | 6 | a text in quotes
            ">=1.17, <2.0"   | "1.17-2.0"    | 6 | not a range of versions
            "libfabric:tcp*" | "tcp"         | 5 | did you mean libfabric:tcp?
            """)
    void whatIsWrongIsShownAtItsLine(String right, String wrong, int line, String message) {
        assertThatThrownBy(() -> read(FILE.replace(right, wrong)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("waivers.toml:" + line + ":", message);
    }

    static CaseResult result(String id, Verdict verdict) {
        return new CaseResult(id, List.of(), List.of(), verdict, "why", 0, 0, null, null);
    }

    private Waivers read(String text) throws IOException {
        return Waivers.read(Files.writeString(folder.resolve("waivers.toml"), text));
    }
}
