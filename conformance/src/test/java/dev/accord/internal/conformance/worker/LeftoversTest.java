package dev.accord.internal.conformance.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeftoversTest {
    @Test
    void aLaterFileWithANameFromTheLedgerIsKept(@TempDir Path folder) throws IOException {
        Path own = Files.createFile(folder.resolve("its own"));
        Path unfinished = Files.createFile(folder.resolve("unfinished"));
        Path later = Files.createFile(folder.resolve("later"));
        Object inode = Files.getAttribute(own, "unix:ino");
        Files.writeString(
                folder.resolve("ledger"),
                String.join("\0", inode + " " + own, "0 " + unfinished, "0 " + later, inode + " " + later, ""));
        Leftovers.removeFiles(folder);
        assertThat(folder.toFile().list()).containsExactly("later");
    }
}
