package dev.accord.internal.reference.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import org.junit.jupiter.api.Test;

/** Every socket of the reference is a door: its transport's, and those at which the ranks of rma and ccl meet. */
class DoorTest {
    private final Path folder = Door.folder("test-" + Long.toHexString(new SecureRandom().nextLong()));

    @Test
    void noOtherUserCanReachOne() throws IOException {
        try (var _ = Door.open(folder);
                var _ = Line.to(folder)) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                    .isEqualTo("rwx------");
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
            assertThatIOException().isThrownBy(() -> Line.to(folder)).withMessageContaining("not private");
        }
        assertThat(folder).doesNotExist();
    }

    @Test
    void anotherUsersIsNeitherTakenOverNorJoined() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a folder away");
        try (var _ = Door.open(folder)) {
            Files.setAttribute(folder, "unix:uid", 65534);
            assertThatIOException().isThrownBy(() -> Door.open(folder));
            assertThatIOException().isThrownBy(() -> Line.to(folder)).withMessageContaining("not private");
        }
    }
}
