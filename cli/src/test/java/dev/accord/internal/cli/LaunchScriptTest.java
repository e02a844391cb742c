package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code scripts/launch.sh}, with a JVM that only prints its locale and its arguments. */
class LaunchScriptTest {
    @TempDir
    Path home;

    @BeforeEach
    void install() throws IOException {
        Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\nlocale charmap\necho \"$@\"\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=POSIX", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
    void pathsNeedNotBeAscii(String locale) throws IOException {
        assertThat(launch(locale).lines()).contains("UTF-8");
    }

    @Test
    void aClassCacheThatHasChangedIsNotUsed() throws IOException {
        Path cache = Files.createFile(home.resolve("start.aot"));
        Path made = Files.createFile(home.resolve("start.aot.made"));
        assertThat(launch("LANG=C")).contains("-XX:AOTCache=" + cache);
        Files.setLastModifiedTime(made, FileTime.fromMillis(0));
        assertThat(launch("LANG=C")).contains(Accord.class.getName()).doesNotContain("-XX:AOTCache");
    }

    private String launch(String locale) throws IOException {
        List<String> environment = new ArrayList<>(List.of("env", "-i", "PATH=/usr/bin:/bin", "JAVA_HOME=" + home));
        environment.addAll(List.of(locale.split(" ")));
        String script = ". \"$0\"; use_jars \"$JAVA_HOME\" \"$JAVA_HOME\"; launch check";
        return Invocation.of(environment, List.of("bash", "-euc", script, Invocation.HOME.resolve("scripts/launch.sh")))
                .out();
    }
}
