package dev.accord.internal.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class ResultsFileTest {
    private static final Step.Call CALL = new Step.Call(
            "ret_1",
            "send",
            Map.of("desc", new Term.Null(), "buf", new Term.Offset(new Term.Variable("data"), 8)),
            Map.of(),
            null);
    private static final Results RESULTS = new Results(
            1,
            new Results.Subject("libfabric:tcp;ofi_rxm", "1.17.0", null, null, null),
            "jvm",
            null,
            1,
            List.of("accord", "conform", "--provider", "libfabric:tcp;ofi_rxm"),
            List.of(),
            0,
            null,
            Map.of("fabric.send.data", new Results.RuleText("must", null, "It arrives.")),
            List.of(
                    new CaseResult(
                            "fabric/msg/data:size=1",
                            List.of("fabric.send.data"),
                            List.of(),
                            Verdict.CRASH,
                            "<died> \u0001",
                            1500,
                            1,
                            new Trace("fabric", true, List.of(List.of(CALL, new Step.Barrier()))),
                            null),
                    new CaseResult(
                            "fabric/xpu/write",
                            List.of(),
                            List.of(),
                            Verdict.UNSUPPORTED,
                            "no XPU",
                            0,
                            0,
                            null,
                            null)));

    @TempDir
    Path folder;

    @Test
    void whatIsWrittenIsReadBack() throws IOException {
        assertThat(read(Json.pretty(RESULTS))).isEqualTo(RESULTS);
    }

    @Test
    void theFixedFieldsAreEnoughAndUnknownOnesAreIgnored() throws IOException {
        Results results = read("""
                {"format": 1, "provider": {"name": "libfabric:net", "version": "1.17.0"}, "device": "jvm", "seed": 1, "later": true,
                 "cases": [{"id": "a", "rules": ["fabric.recv.olen"], "verdict": "unexpected-pass", "message": "m", "millis": 3}]}
                """);
        assertThat(results.counts()).isEqualTo(Map.of(Verdict.UNEXPECTED_PASS, 1L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format": 2, "cases": []}                                     | upgrade Accord
            {"format": 1, "cases": [{"id": "a                              | cut short
            {"cases": {"new": "shape"}, "format": 2}                       | upgrade Accord
            {"format": 1, "provider": {"name": "p"}, "cases": [            | cut short
            ''                                                             | it is empty
            {"format": 1, "provider": {"name": "p"}, "cases": []} {}       | goes on after the results
            {"format": 1, "provider": {}, "cases": []}                     | wrong at /provider
            {"format": 1, "provider": {"name": "p"}, "cases": [], "baseline": {}}    | wrong at /baseline/file
        {"format": 1, "provider": {"name": "p"}, "cases": [], "command": [null]} | wrong at /command/0
        {"changes": []}                                                | not the results of a run
            <html>                                                         | not JSON
            {"format": 1, "cases": [{"verdict": "maybe"}], "provider": {}} | wrong at /cases/0/verdict
            """)
    void aFileThatCannotBeUsedSaysWhy(String text, String reason) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining(reason);
    }

    @Test
    void aFileThatEndsAnywhereIsSaidToBeCutShort() {
        String whole = Json.pretty(RESULTS).strip();
        for (int length = 1; length < whole.length(); length++) {
            String part = whole.substring(0, length);
            assertThatThrownBy(() -> read(part)).as(part).hasMessageContaining("cut short");
        }
    }

    @Test
    void theEvidenceCanBeLeftUnread() throws IOException {
        Path file = Files.writeString(folder.resolve("run.json"), Json.pretty(RESULTS));
        assertThat(ResultsFile.readWithoutEvidence(file).cases())
                .isEqualTo(RESULTS.cases().stream()
                        .map(CaseResult::withoutEvidence)
                        .toList());
    }

    @Test
    void aShellReadsACommandBackAsTheSameWords() throws Exception {
        List<String> words =
                List.of("a b", "it's", "$(echo x)", "`echo y`", "a;b|c&d", "*", "", "~", "x\ny", "\\", "#c");
        Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\0' " + Shell.join(words)).start();
        assertThat(new String(shell.getInputStream().readAllBytes(), java.nio.charset.StandardCharsets.UTF_8))
                .isEqualTo(String.join("\0", words) + "\0");
    }

    @Test
    void aRunWithNoPassDoesNotConform() {
        assertThat(new Results(
                                1,
                                RESULTS.provider(),
                                "jvm",
                                null,
                                1,
                                List.of(),
                                List.of(),
                                0,
                                null,
                                Map.of(),
                                RESULTS.cases().subList(1, 2))
                        .conforms())
                .isFalse();
    }

    @Test
    void junitXmlIsWellFormedWhateverAProviderSaid() throws Exception {
        Document xml = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new java.io.StringReader(JunitXml.of(RESULTS))));
        assertThat(Stream.of("tests", "failures", "errors", "skipped", "time")
                        .map(xml.getDocumentElement()::getAttribute))
                .containsExactly("2", "0", "1", "1", "1.500");
        assertThat(xml.getElementsByTagName("error").item(0).getTextContent())
                .endsWith("--provider 'libfabric:tcp;ofi_rxm' --select 'fabric/msg/data:size=1'");
    }

    @Test
    void aSlashInAParameterStaysInTheNameOfItsTest() {
        CaseResult half = WaiversTest.result("fabric/msg/data:size=max/2", Verdict.PASS);
        assertThat(JunitXml.of(RESULTS.withCases(List.of(half))))
                .contains("classname=\"fabric.msg\" name=\"data:size=max/2\"");
    }

    private Results read(String text) throws IOException {
        Files.writeString(folder.resolve(ResultsFile.NAME), text);
        return ResultsFile.read(folder);
    }
}
