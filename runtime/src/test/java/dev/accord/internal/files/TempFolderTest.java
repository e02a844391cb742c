package dev.accord.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TempFolderTest {
    @Test
    void itGoesWithAllInItAndNothingThatALinkLeadsTo(@TempDir Path parent) throws IOException {
        Path kept = Files.createFile(parent.resolve("kept"));
        try (TempFolder folder = new TempFolder(parent, "t")) {
            PrivateFiles.check(folder.path());
            Files.createSymbolicLink(
                    Files.createDirectories(folder.path().resolve("a/b")).resolve("out"), parent);
        }
        assertThat(parent.toFile().list()).containsExactly(String.valueOf(kept.getFileName()));
    }
}
