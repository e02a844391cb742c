package dev.accord.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void aLinkStaysALinkAndAFileKeepsItsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        WholeFile.write(link, "new".getBytes(UTF_8));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void onlyTheOldDraftsOfProcessesThatAreGoneAreSwept() throws IOException {
        Path orphan = Files.createFile(folder.resolve(".draft-accord-999999999-1f"));
        Files.setLastModifiedTime(orphan, FileTime.fromMillis(0));
        Files.createFile(folder.resolve(".draft-accord-999999999-2f"));
        try (WholeFile next = WholeFile.draft(folder.resolve("file"), new byte[1])) {
            WholeFile.sweep(folder);
            next.putInPlace();
        }
        assertThat(orphan).doesNotExist();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", ".draft-accord-999999999-2f");
    }

    @Test
    void aLinkToAFileThatIsNotThereYetStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("later"));
        WholeFile.write(link, new byte[] {'x'});
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("later")).hasContent("x");
    }
}
