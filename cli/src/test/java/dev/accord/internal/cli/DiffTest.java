package dev.accord.internal.cli;

import static dev.accord.internal.cli.Invocation.accord;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The gate's commands: their formats, waivers and exit statuses. */
class DiffTest {
    @TempDir
    Path folder;

    private Path before;
    private Path after;

    @BeforeEach
    void writeHeaders() throws IOException {
        before = Files.writeString(
                        Files.createDirectory(folder.resolve("old")).resolve("q.h"),
                        "extern int q_gone;\nextern char *q_name;\n")
                .getParent();
        after = Files.writeString(
                        Files.createDirectory(folder.resolve("new")).resolve("q.h"),
                        "extern long q_name;\nextern int q_new;\n")
                .getParent();
    }

    private Path waivers(String text) throws IOException {
        return Files.writeString(folder.resolve("waivers.toml"), "format = 1\n" + text);
    }

    @Test
    void twoVersionsOfOneSpecShowWhatShipped() throws IOException {
        Invocation diff = accord("diff", "ccl@rfc", "ccl@shipped", "--format", "json");
        assertThat(diff.status()).isEqualTo(1);
        assertThat(diff.json().get("changes"))
                .extracting(
                        it -> it.get("kind").asText() + " " + it.get("symbol").asText())
                .contains(
                        "type-removed onecclStream_t",
                        "function-removed onecclCreateStreamXpu",
                        "function-removed onecclCommInitAll",
                        "function-removed onecclCommAbort",
                        "function-removed onecclAllreduce",
                        "function-added onecclAllReduce",
                        "function-removed onecclCommGetDevice",
                        "function-added onecclSetDevice",
                        "function-removed onecclBarrier",
                        "function-added onecclRedOpCreatePreMulSum",
                        "parameters-changed onecclBroadcast",
                        "parameters-changed onecclCommInitRankConfig")
                .doesNotContain("function-removed onecclBroadcast", "function-added onecclBroadcast");
    }

    @Test
    void eachFormatHasThePlaceTheHurtAndTheSafeWay() throws IOException {
        Invocation text = accord("diff", before, after);
        assertThat(text.status()).isEqualTo(1);
        assertThat(text.out())
                .contains(
                        "breaking[function-removed]: q_gone",
                        before.resolve("q.h") + ":1",
                        "hurts  programs",
                        "fix    Keep it",
                        "2 breaking, 0 risky, 1 compatible. This needs a major release.");
        JsonNode json = accord("diff", before, after, "--format", "json").json();
        assertThat(json.get("bump").asText()).isEqualTo("major");
        assertThat(json.at("/changes/0").fieldNames())
                .toIterable()
                .containsExactly("kind", "severity", "symbol", "message", "file", "line", "hurts", "advice");
        assertThat(accord("diff", before, after, "--format", "sarif").json().findValuesAsText("level"))
                .containsExactly("error", "error", "note");
        assertThat(accord("diff", before, after, "--format", "github").out())
                .startsWith("::error file=" + before.resolve("q.h")
                        + ",line=1,title=breaking function-removed::q_gone: the variable was removed%0AHurts");
        assertThat(accord("diff", before, after, "--format", "markdown").out())
                .contains(
                        "### Breaking\n\n- `q_gone`: ",
                        "it was char \\*, and is now long",
                        "### Compatible\n\n- `q_new`",
                        "major release");
    }

    @Test
    void theAdviceKeepsItsCodeInMarkdown() {
        assertThat(accord("diff", "ccl@rfc", "ccl@shipped", "--format", "markdown")
                        .out())
                .contains("Make it a `should`");
    }

    @Test
    void aHeadersTextStaysTextInMarkdownAndSarif() throws IOException {
        Path old = Files.writeString(folder.resolve("old.h"), "#define NOTE \"a\"\n");
        Path now = Files.writeString(folder.resolve("now.h"), "#define NOTE \"[b](c) <i>&lt; {0}\"\n");
        assertThat(accord("diff", old, now, "--format", "markdown").out()).contains("\\[b\\](c) \\<i\\>\\&lt;");
        assertThat(accord("diff", old, now, "--format", "sarif").json().findValuesAsText("text"))
                .anySatisfy(it -> assertThat(it).contains("\\[b\\](c) <i>&lt; {{0}}"));
    }

    @Test
    void waiversApproveWhatTheyNameAndAnUnusedOneIsReported() throws IOException {
        String first = "[[waiver]]\nsymbol = \"q_g*\"\nreason = \"nobody used it\"\n";
        Invocation some = accord(
                "diff",
                before,
                after,
                "--waivers",
                waivers(first + "[[waiver]]\nsymbol = \"q_name\"\nkind = \"value-changed\"\nreason = \"r\"\n"));
        assertThat(some.status()).isEqualTo(1);
        assertThat(some.out())
                .contains(
                        "waived[function-removed]",
                        "reason nobody used it",
                        "warning[unused-waiver]: the waiver for q_name (value-changed)",
                        "waivers.toml:5");
        Invocation all = accord(
                "diff",
                before,
                after,
                "--waivers",
                waivers(first + "[[waiver]]\nsymbol = \"q_name\"\nkind = \"type-changed\"\nreason = \"r\"\n"));
        assertThat(all.status()).isZero();
        assertThat(all.out()).contains("0 breaking, 2 waived", "major release").doesNotContain("unused");
    }

    @Test
    void aWaiverNeedsAReasonAndAKindThatExists() throws IOException {
        Invocation bare = accord("diff", before, after, "--waivers", waivers("[[waiver]]\nsymbol = \"q_gone\"\n"));
        assertThat(bare.status()).isEqualTo(2);
        assertThat(bare.err()).contains("has no reason", "waivers.toml:2");
        assertThat(accord(
                                "diff",
                                before,
                                after,
                                "--waivers",
                                waivers("[[waiver]]\nsymbol = \"x\"\nreason = \"r\"\nkind = \"type-chagned\"\n"))
                        .err())
                .contains("did you mean type-changed?", "waivers.toml:5");
    }

    @Test
    void anImportIsASpecForTheOtherCommands() {
        Path spec = folder.resolve("made/q.accord");
        Path headers = Invocation.HOME.resolve("gate/src/test/resources/pairs/slot-appended-guarded/new");
        assertThat(accord("import", headers, "--out", spec).status()).isZero();
        assertThat(spec)
                .content()
                .contains("calls \"struct wv_book_ops.forget(book, peer)\" guarded", "sizeof 24 align 8");
        assertThat(accord("check", "--strict", spec).status()).isZero();
        assertThat(accord("diff", headers, spec).out()).isEqualTo("No changes.\n");
        assertThat(accord("generate", spec, "--target", "json", "--out", folder.resolve("json"))
                        .status())
                .isZero();
        assertThat(accord("generate", spec, "--target", "c", "--out", folder.resolve("c"))
                        .err())
                .contains("its headers already exist");
    }

    @Test
    void fabricHasNoDriftFromDebiansHeaders() {
        assertThat(accord("diff", "fabric@1.17", "/usr/include/rdma").out()).isEqualTo("No changes.\n");
        assertThat(accord("diff", "fabric@1.22", "/usr/include/rdma").out())
                .contains("breaking[drift]: fi_av_set_user_id");
    }

    /** The standard leaves each constant's value to the library, and the shim takes them from its header. */
    @Test
    void rmaDiffersFromDebiansHeadersOnlyInItsNumbers() {
        for (String library : List.of("mpich", "openmpi")) {
            String machine = System.getProperty("os.arch").replace("amd64", "x86_64") + "-linux-gnu";
            Path header = Path.of("/usr/include", machine, library, "mpi.h");
            assertThat(accord("diff", "rma@3.1", header).out().lines().filter(it -> it.startsWith("breaking")))
                    .isNotEmpty()
                    .allMatch(it -> it.matches(".*: it is (bit )?\\d+ in the spec, and (bit )?\\d\\w* in the headers"));
        }
    }

    @Test
    void aShippedVersionIsAnOperandAndBoundsAProgram() throws IOException {
        assertThat(accord("diff", "fabric@2.6", "fabric@2.7").out()).contains("breaking[struct-grown]: fi_cntr_attr");
        assertThat(accord("diff", "fabric@9", "fabric@2.7").err()).contains("fabric has no version 9");
        Path program = Files.writeString(
                folder.resolve("app.c"),
                "#include <rdma/fabric.h>\nuint64_t caps = FI_MSG | FI_XPU, major = FI_MAJOR_VERSION;\n");
        Invocation uses = accord("uses", program, "--require", "1.17");
        assertThat(uses.out()).isEqualTo("fabric: works on 2.7\n  " + program + ":2: FI_XPU is in 2.7\n");
        assertThat(uses.status()).isEqualTo(1);
    }
}
