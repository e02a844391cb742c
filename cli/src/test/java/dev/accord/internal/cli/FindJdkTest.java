package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code scripts/jdk.sh}, on a machine whose PATH has no usable JDK. */
class FindJdkTest {
    @TempDir
    Path machine;

    private Path bin;

    @BeforeEach
    void installOnlyBasicTools() throws IOException {
        bin = Files.createDirectory(machine.resolve("bin"));
        for (String tool : List.of("grep", "rm", "dirname", "readlink", "cp", "find", "id", "mkdir")) {
            Files.createSymbolicLink(
                    bin.resolve(tool),
                    Stream.of("/usr/bin", "/bin")
                            .map(it -> Path.of(it, tool))
                            .filter(Files::exists)
                            .findFirst()
                            .orElseThrow());
        }
        Files.createSymbolicLink(bin.resolve("javac"), jdk("jvm/old", "17.0.15").resolve("bin/javac"));
    }

    @Test
    void passesOverAnOlderJdk() throws IOException {
        Path wanted = jdk("jvm/the new one", "25.0.1");
        assertThat(useJdk()).isEqualTo(new Invocation(0, wanted + "\n", ""));
    }

    @Test
    void installsOneIntoItsCacheOnce() throws IOException {
        executable(
                bin.resolve("micromamba"),
                "#!/bin/sh\n[ \"$9\" = openjdk=25 ] && cp -R '" + jdk("package", "25") + "' \"$5\"");
        Files.createDirectory(machine.resolve("cache"));
        assertThat(useJdk().err()).contains("installing one");
        assertThat(useJdk()).isEqualTo(new Invocation(0, machine.resolve("cache/jdk-25") + "\n", ""));
    }

    @Test
    void runsNoneFromACacheThatOthersCanWrite() throws IOException {
        jdk("cache/jdk-25", "25");
        assertThat(machine.resolve("cache").toFile().setWritable(true, false)).isTrue();
        Invocation run = useJdk();
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("another user owns or can write the cache");
    }

    @Test
    void otherwiseSaysHowToGetOne() throws IOException {
        Invocation run = useJdk();
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("needs a JDK 25", "JAVA_HOME", "micromamba");
    }

    private Invocation useJdk() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                "/bin/bash",
                "-euc",
                ". \"$0\"; use_jdk; echo \"$JAVA_HOME\"",
                Invocation.HOME.resolve("scripts/jdk.sh").toString());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        bin.toString(),
                        "JAVA_HOME",
                        machine.resolve("jvm/old").toString(),
                        "ACCORD_JDK_PATH",
                        machine.resolve("jvm").toString(),
                        "ACCORD_CACHE",
                        machine.resolve("cache").toString()));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Invocation(process.onExit().join().exitValue(), out, err);
    }

    private Path jdk(String place, String version) throws IOException {
        Path home = machine.resolve(place);
        executable(Files.createDirectories(home.resolve("bin")).resolve("javac"), "");
        Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
        return home;
    }

    private static void executable(Path file, String text) throws IOException {
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
    }
}
