package dev.accord.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackendTest {
    @TempDir
    Path project;

    @Test
    void withNoPreferenceTheBackEndIsThreads() {
        assertThat(backend("list").out()).isEqualTo("jvm (default)\n");
        assertThat(project).isEmptyDirectory();
    }

    @Test
    void settingLeavesOnlyThatOne() {
        backend("add", "cuda");
        assertThat(backend("set", "OpenCL:1").out()).isEqualTo("opencl:1 (default)\n");
        assertThat(file()).hasContent("backends = opencl:1\ndefault_backend = opencl:1\n");
        assertThat(backend("set", "threads").out()).isEqualTo("jvm (default)\n");
    }

    @Test
    void addingTwiceAndRemovingAnAbsentOneChangeNothing() {
        backend("add", "opencl", "--default");
        backend("add", "cuda");
        backend("add", "cuda");
        assertThat(backend("remove", "cuda:3").out()).isEqualTo("opencl (default)\ncuda\n");
        assertThat(backend("remove", "opencl").out()).isEqualTo("cuda\njvm (default)\n");
    }

    @Test
    void unsettingLeavesNothingButComments() throws IOException {
        backend("set", "cuda");
        backend("unset");
        assertThat(project).isEmptyDirectory();
        Files.writeString(file(), "# for the cluster\ndefault_backend: cuda\n");
        backend("unset");
        assertThat(file()).hasContent("# for the cluster\n");
    }

    @Test
    void aSubfolderUsesTheProjectsFile() throws IOException {
        Files.writeString(file(), "default_backend = cuda\r\n", UTF_16);
        Path inner = Files.createDirectories(project.resolve("src/main"));
        assertThat(Invocation.accord("backend", "add", "opencl", "--project", inner)
                        .out())
                .isEqualTo("cuda (default)\nopencl\n");
        assertThat(inner).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"cudda, 'jvm, opencl[:N] or cuda[:N]'", "metal, opencl[:N] for that vendor"})
    void anUnknownNameIsRefused(String name, String advice) {
        Invocation run = backend("set", name);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("there is no back end '" + name + "'", advice);
        assertThat(project).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<<<<<<< HEAD|expected KEY = VALUE",
                "backend = cuda|there is no key backend",
                "default_backend = gpu|there is no back end 'gpu'",
                "backends = cuda|backends appears twice"
            })
    void aDamagedFileIsReportedAndLeft(String line, String cause) throws IOException {
        String text = "backends = opencl\n" + line + "\n";
        Files.writeString(file(), text);
        for (Invocation run : List.of(backend("list"), backend("set", "jvm"), backend("unset"))) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("accord.properties:2: " + cause);
        }
        assertThat(file()).hasContent(text);
    }

    @Test
    void aFileInLatin1IsRefusedAtItsLine() throws IOException {
        Files.writeString(file(), "backends = jvm\r\n\r\n# caf\u00e9\r\n", StandardCharsets.ISO_8859_1);
        assertThat(backend("list").err()).contains("accord.properties:3: it is not UTF-8 text; save it as UTF-8");
    }

    private Path file() {
        return project.resolve("accord.properties");
    }

    private Invocation backend(String... words) {
        List<Object> all = new ArrayList<>(List.of("backend", "--project", project));
        all.addAll(List.of(words));
        return Invocation.accord(all.toArray());
    }
}
