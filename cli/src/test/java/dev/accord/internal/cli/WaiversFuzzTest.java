package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.gate.report.Waiver;
import dev.accord.internal.results.Waivers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** The waivers of both {@code conform} and {@code diff}. */
class WaiversFuzzTest {
    @TempDir
    static Path folder;

    static Stream<byte[]> seeds() throws IOException {
        String cases = Files.readString(Path.of("src/test/resources/waivers.toml"));
        return Stream.of(
                cases.getBytes(UTF_8),
                (cases + "flaky = true # sometimes\n").replace("\n", "\r\n").getBytes(UTF_16),
                """
                format = 1
                waiver = [{ symbol = 'fi_*', kind = "function-removed", reason = \"""a\\u00e9\\n\""" }]
                """.getBytes(UTF_8),
                "format = 0x1\n[a.\"b\"]\nc = 2026-01-01T00:00:00.5Z\nd = [1e3, -inf]\n".getBytes(UTF_8),
                "a = 2026-01-01T00:00:00.26-01-01".getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void anyBytesAreWaiversOrAreRefusedWithALine(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("waivers.toml"), bytes);
        readOrRefuse(() -> Waivers.read(file).check("libfabric:net", Map.of("fabric/msg/truncation", List.of())));
        readOrRefuse(
                () -> Waiver.read(file).forEach(it -> assertThat(it.reason()).isNotBlank()));
    }

    private static void readOrRefuse(Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException e) {
            assertThat(e.getMessage()).containsPattern("waivers.toml:\\d+:\\d+");
        }
    }
}
