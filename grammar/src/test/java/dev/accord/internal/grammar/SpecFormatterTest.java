package dev.accord.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SpecFormatterTest {
    private static final Path FIXTURES = Path.of("src/test/resources/format");

    @Test
    void givesTheExpectedLayoutAndKeepsIt() throws IOException {
        String actual = SpecFormatter.format(SpecFiles.read(FIXTURES.resolve("untidy.accord")));
        Path expected = FIXTURES.resolve("untidy.expected");
        if (Boolean.getBoolean("accord.bless")) {
            Files.writeString(expected, actual);
        }
        assertThat(actual)
                .isEqualTo(Files.readString(expected))
                .isEqualTo(SpecFormatter.format(SpecFiles.read(expected)));
    }
}
