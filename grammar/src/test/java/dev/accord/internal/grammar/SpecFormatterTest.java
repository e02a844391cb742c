package dev.accord.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void eachOfManyFilesInAFolderKeepsItsOwnText(@TempDir Path folder) throws IOException {
        int files = 200;
        for (int i = 0; i < files; i++) {
            Files.writeString(folder.resolve(i + ".accord"), "api   a" + i);
        }
        assertThat(SpecFormatter.formatFiles(List.of(folder), true).errors()).isEmpty();
        for (int i = 0; i < files; i++) {
            assertThat(folder.resolve(i + ".accord")).hasContent("api a" + i + "\n");
        }
        assertThat(folder.toFile().list()).hasSize(files);
    }
}
