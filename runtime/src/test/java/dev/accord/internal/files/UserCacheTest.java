package dev.accord.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserCacheTest {
    private static final byte[] PROGRAM = "a kernel's binary, of more than a digest's length".getBytes(UTF_8);

    @TempDir
    Path root;

    @Test
    void anEntryThatIsCutOrChangedAnywhereIsAbsent() throws IOException {
        UserCache cache = new UserCache(root, "kernels");
        Path file = cache.store("k", PROGRAM).orElseThrow();
        assertThat(cache.read("k")).hasValue(PROGRAM);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        byte[] sound = Files.readAllBytes(file);
        for (int at = 0; at < sound.length; at++) {
            Files.write(file, Arrays.copyOf(sound, at));
            assertThat(cache.find("k")).isEmpty();
            byte[] changed = sound.clone();
            changed[at] ^= 1;
            Files.write(file, changed);
            assertThat(cache.read("k")).isEmpty();
        }
        assertThat(cache.store("k", PROGRAM)).isEqualTo(cache.find("k")).isPresent();
    }

    @Test
    void writersOfOneEntryNeverSpoilIt() {
        assertThat(IntStream.range(0, 200).parallel().mapToObj(_ -> {
                    UserCache cache = new UserCache(root.resolve("new"), "kernels");
                    return cache.store("k", PROGRAM).flatMap(_ -> cache.read("k"));
                }))
                .allSatisfy(it -> assertThat(it).hasValue(PROGRAM));
        assertThat(root.resolve("new/kernels").toFile().list()).containsExactly("k");
    }

    @Test
    void oneThatCannotBeMadeKeepsNothing() throws IOException {
        UserCache cache = new UserCache(Files.createFile(root.resolve("file")), "kernels");
        assertThat(cache.store("k", PROGRAM)).isEmpty();
        assertThat(cache.read("k")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'', uid, rwx------, belongs to",
        "shims, uid, rwx------, belongs to",
        "'', gid, rwxrwx---, can be written by the group",
        "'', , rwxrwxrwx, can be written by any user",
        "shims, , rwx---rwx, can be written by any user"
    })
    void oneThatAnotherUserCanFillIsRefused(String part, String given, String permissions, String reason)
            throws IOException {
        Path folder = Files.createDirectories(root.resolve(part));
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString(permissions));
        if (given != null) {
            assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a folder away");
            Files.setAttribute(folder, "unix:" + given, 65534);
        }
        assertThatThrownBy(() -> new UserCache(root, "shims"))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContainingAll(folder + " " + reason, "ACCORD_CACHE");
    }
}
