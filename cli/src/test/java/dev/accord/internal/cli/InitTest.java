package dev.accord.internal.cli;

import static dev.accord.internal.cli.Invocation.accord;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.results.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A new user's first steps. */
class InitTest {
    @TempDir
    private Path root;

    private Path project;
    private Path provider;

    @BeforeEach
    void init() {
        project = root.resolve("my project");
        provider = project.resolve("provider");
        Invocation run = accord("init", project);
        assertThat(run.status()).as(run.err()).isZero();
    }

    @Test
    void theSpecPassesItsOwnCiJob() throws IOException {
        Path spec = project.resolve("spec");
        assertThat(List.of(
                        accord("check", spec, "--strict"),
                        accord("fmt", spec, "--check"),
                        accord("coverage", spec),
                        accord("diff", spec, spec)))
                .allSatisfy(run ->
                        assertThat(run.status()).as(run.out() + run.err()).isZero());
        String header = Files.readString(provider.resolve("include/meter.h"));
        accord("generate", spec, "--target", "c", "--out", root);
        assertThat(root.resolve("meter.h")).hasContent(header);
    }

    @Test
    void theProviderConforms() throws IOException {
        assertThat(verdicts(provider, Exit.NOTHING_FOUND))
                .hasSizeGreaterThan(5)
                .allSatisfy((_, verdict) -> assertThat(verdict).isEqualTo("pass"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"add.limit", "reset.needs_reset"})
    void deletingACheckFailsExactlyItsCase(String rule) throws IOException {
        Path source = provider.resolve("meter.c");
        Files.write(
                source,
                Files.readAllLines(source).stream()
                        .filter(it -> !it.contains("meter." + rule))
                        .toList());
        Map<String, String> verdicts = verdicts(provider, Exit.FINDINGS);
        verdicts.values().removeIf("pass"::equals);
        assertThat(verdicts).containsExactly(Map.entry("meter/derived/" + rule, "fail"));
    }

    @Test
    void theBareSkeletonDoesNotPass() throws IOException {
        Path skeleton = root.resolve("skeleton");
        accord("generate", project.resolve("spec"), "--target", "c-provider", "--out", skeleton);
        assertThat(verdicts(skeleton, Exit.FINDINGS)).isNotEmpty().doesNotContainValue("pass");
    }

    @Test
    void aLibraryWithNoHeadersIsJudgedThroughTheGeneratedOnes() throws IOException {
        make(provider);
        Path prefix = root.resolve("prefix");
        Path library = Files.move(
                provider.resolve("libprovider.so"),
                Files.createDirectories(prefix.resolve("lib")).resolve("libprovider.so"));
        Path report = root.resolve("report");
        Invocation run = accord(
                "conform",
                project.resolve("spec"),
                "--provider",
                "c:" + library,
                "--prefix",
                prefix,
                "--select",
                "meter/derived/add.limit",
                "--out",
                report);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        String flag = Json.MAPPER
                .readTree(report.resolve("results.json").toFile())
                .findValue("compileFlags")
                .get(0)
                .asText();
        assertThat(Path.of(flag.substring("-I".length()), "meter.h"))
                .hasSameTextualContentAs(provider.resolve("include/meter.h"));
    }

    @Test
    void aFolderThatIsNotEmptyIsLeftAlone() throws IOException {
        Invocation run = accord("init", root);
        assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
        assertThat(run.err()).contains("is not empty");
        try (Stream<Path> entries = Files.list(root)) {
            assertThat(entries).containsExactly(project);
        }
    }

    private Map<String, String> verdicts(Path folder, int status) throws IOException {
        make(folder);
        Path report = root.resolve("report");
        Invocation run = accord(
                "conform",
                project.resolve("spec"),
                "--provider",
                "c:" + folder.resolve("libprovider.so"),
                "--out",
                report);
        assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
        Map<String, String> verdicts = new TreeMap<>();
        Json.MAPPER
                .readTree(report.resolve("results.json").toFile())
                .get("cases")
                .forEach(it ->
                        verdicts.put(it.get("id").asText(), it.get("verdict").asText()));
        return verdicts;
    }

    /** With a command in Accord's place that always fails, since a build must not need it. */
    private static void make(Path folder) throws IOException {
        Process make = new ProcessBuilder("make", "-C", folder.toString(), "ACCORD=false")
                .redirectErrorStream(true)
                .start();
        String output = new String(make.getInputStream().readAllBytes(), UTF_8);
        assertThat(make.onExit().join().exitValue()).as(output).isZero();
    }
}
