package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Java takes the encoding of arguments and of files' names from the locale that the launcher leaves it. */
class AsciiLocaleTest {
    @ParameterizedTest
    @CsvSource({"LANG, ''", "LANG, POSIX", "LC_ALL, C", "LC_CTYPE, C"})
    void theLauncherMakesItUtf8(String variable, String value) throws IOException {
        ProcessBuilder shell = new ProcessBuilder("bash", "-c", ". scripts/launch.sh && locale charmap")
                .directory(Path.of(System.getProperty("accord.home")).toFile())
                .redirectErrorStream(true);
        shell.environment().keySet().removeIf(it -> it.equals("LANG") || it.startsWith("LC_"));
        shell.environment().put(variable, value);
        assertThat(new String(shell.start().getInputStream().readAllBytes(), UTF_8))
                .isEqualTo("UTF-8\n");
    }
}
