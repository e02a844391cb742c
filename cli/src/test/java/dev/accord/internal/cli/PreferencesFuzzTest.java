package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.accord.internal.reference.preferences.DamagedPreferences;
import dev.accord.internal.reference.preferences.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class PreferencesFuzzTest {
    @TempDir
    static Path folder;

    static Stream<byte[]> seeds() {
        String text = "# ours\r\nbackends = Threads, opencl\\:1\n\n! too\ndefault_backend: cuda:0\n";
        return Stream.of(text.getBytes(UTF_8), text.getBytes(UTF_16), ("\uFEFF" + text).getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void anyBytesAreRefusedOrSurviveBeingSaved(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve(Preferences.FILE), bytes);
        Preferences changed;
        try {
            changed = Preferences.above(folder).add("jvm");
        } catch (DamagedPreferences e) {
            assertThat(e).hasMessageStartingWith(file + ":");
            return;
        }
        changed.save();
        assertThat(Preferences.above(folder)).isEqualTo(changed);
    }
}
