package dev.accord.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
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

    /** As when a container's root formats a user's checkout. */
    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void rootLeavesAFileItsOwner() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Files.setAttribute(file, "unix:uid", 4242);
        Files.setAttribute(file, "unix:gid", 4343);
        WholeFile.write(file, new byte[1]);
        assertThat(Files.readAttributes(file, "unix:uid,gid"))
                .containsEntry("uid", 4242)
                .containsEntry("gid", 4343);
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

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatAStreamGoesToKeepsWhatItHas() throws IOException {
        Path log = Files.writeString(folder.resolve("log"), "earlier ");
        Process reader = new ProcessBuilder("cat")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        try (OutputStream later = reader.getOutputStream()) {
            WholeFile.write(Path.of("/proc/" + reader.pid() + "/fd/1"), "new ".getBytes(UTF_8));
            later.write("later".getBytes(UTF_8));
        }
        reader.onExit().join();
        assertThat(log).hasContent("earlier new later");
    }
}
