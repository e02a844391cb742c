package dev.accord.internal.cli;

import static dev.accord.internal.cli.Invocation.accord;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check} and {@code fmt}. */
class SpecCommandsTest {
    private static final String UNTIDY = "api   a{}\nhost fn f( x:u32 )";

    @TempDir
    Path folder;

    @Test
    void theShippedSpecsAreFormatted() {
        assertThat(accord("fmt", "--check")).isEqualTo(new Invocation(0, "", ""));
    }

    @Test
    void fmtCheckNamesTheFileAndLeavesIt() throws IOException {
        Path spec = Files.writeString(folder.resolve("a.accord"), UNTIDY);
        assertThat(accord("fmt", "--check", folder)).isEqualTo(new Invocation(1, "not formatted: " + spec + "\n", ""));
        assertThat(spec).hasContent(UNTIDY);
    }

    @Test
    void fmtKeepsLinksAndPermissionsAndLeavesNoDraft() throws IOException {
        Path spec = Files.writeString(folder.resolve("a.txt"), UNTIDY);
        Files.setPosixFilePermissions(spec, PosixFilePermissions.fromString("rw-rw-r--"));
        Path link = Files.createSymbolicLink(folder.resolve("a.accord"), spec);
        assertThat(accord("fmt", link).status()).isZero();
        assertThat(spec).content().isEqualTo("api a {}\nhost fn f(x: u32)\n");
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(spec)))
                .isEqualTo("rw-rw-r--");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void fmtLeavesABrokenFileAndFormatsTheRest() throws IOException {
        Path broken = Files.writeString(folder.resolve("a.accord"), UNTIDY + ";");
        Path whole = Files.writeString(folder.resolve("b.accord"), UNTIDY);
        Invocation run = accord("fmt", folder);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("a.accord:2:19");
        assertThat(broken).hasContent(UNTIDY + ";");
        assertThat(whole).content().contains("f(x: u32)");
    }

    @Test
    void checkReportsABadEncodingBesideOtherErrors() throws IOException {
        Files.write(folder.resolve("a.accord"), new byte[] {'/', '/', (byte) 0xF6});
        Files.writeString(folder.resolve("b.accord"), UNTIDY + ";");
        Invocation run = accord("check", folder, "--format", "json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json().findValuesAsText("id")).containsExactly("encoding", "syntax");
        assertThat(accord("check", folder.resolve("absent")).status()).isEqualTo(2);
    }

    @Test
    void sarifGivesThePlaceAsAUri() throws IOException {
        Path spec = Files.writeString(folder.resolve("my spec.accord"), "api a {}\nhost fn f(x: u322)");
        Invocation run = accord("check", spec, "--format", "sarif");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json().fieldNames()).toIterable().containsExactly("$schema", "version", "runs");
        JsonNode result = run.json().at("/runs/0/results/0");
        assertThat(result.get("ruleId").asText()).isEqualTo("unknown-name");
        assertThat(result.get("level").asText()).isEqualTo("error");
        assertThat(result.findValue("uri").asText()).endsWith("/my%20spec.accord");
        assertThat(result.findValue("region"))
                .hasToString("{\"startLine\":2,\"startColumn\":14,\"endLine\":2,\"endColumn\":18}");
    }

    @Test
    void fmtGivesEachOfManyFilesItsOwnText() throws IOException {
        int files = 200;
        for (int i = 0; i < files; i++) {
            Files.writeString(folder.resolve(i + ".accord"), "api   a" + i);
        }
        assertThat(accord("fmt", folder).status()).isZero();
        for (int i = 0; i < files; i++) {
            assertThat(folder.resolve(i + ".accord")).hasContent("api a" + i + "\n");
        }
        assertThat(folder.toFile().list()).hasSize(files);
    }
}
