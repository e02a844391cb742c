package dev.accord.internal.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.accord.internal.results.Json;
import dev.accord.internal.results.JunitXml;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.ResultsFile;
import dev.accord.internal.site.report.Report;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class ResultsFuzzTest {
    private static final String LEAST = """
        {"format":1,"provider":{"name":"p"},"cases":[{"id":"a/b","verdict":"pass"}]}""";
    private static final String MOST = """
        {"format":1,"provider":{"name":"p","version":"1","build":{"compileFlags":[],"linkFlags":["-la"],"environment":{}}},
        "device":"jvm","seed":1,"command":["accord"],"specs":[],"notRun":1,
        "baseline":{"file":"f","provider":"p","worse":[{"id":"a/b:n=1","before":"pass","now":"fail"}],"better":[]},
        "rules":{"a.r":{"strength":"must","text":"`a`"}},
        "cases":[{"id":"a/b:n=1","rules":["a.r"],"verdict":"fail","message":"m","millis":3,"output":"o","trace":{"api":"a","ranks":[[
        {"step":"fill","start":{"is":"offset","base":{"is":"variable","name":"v"},"amount":8},"payload":{"length":1}},
        {"step":"call","name":"r","function":"f","arguments":{"x":{"is":"items","values":[{"is":"null"}]}},"outputs":{}},
        {"step":"parallel","threads":[[{"step":"barrier"}]]}]]}}]}""";

    @TempDir
    static Path folder;

    static Stream<byte[]> seeds() {
        return Stream.of(
                        LEAST,
                        MOST,
                        MOST.replace("\"accord\"", "null"),
                        MOST.replace("worse", "other"),
                        "\0\0\0{text",
                        "{\"a\":" + "[".repeat(1001))
                .map(it -> it.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void anyBytesAreRefusedOrCanBeReportedAndWrittenAgain(byte[] bytes) throws Exception {
        Path file = Files.write(folder.resolve(ResultsFile.NAME), bytes);
        Results results;
        try {
            results = ResultsFile.read(file);
        } catch (IOException e) {
            assertThat(e.getMessage()).matches("(?s)(it|a value) .*");
            return;
        }
        assertThat(Report.html(results, "1")).contains("</html>");
        assertThat(DocumentBuilderFactory.newDefaultInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(JunitXml.of(results).getBytes(UTF_8)))
                        .getElementsByTagName("testcase")
                        .getLength())
                .isEqualTo(results.cases().size());
        assertThat(ResultsFile.read(Files.write(file, Json.MAPPER.writeValueAsBytes(results))))
                .isEqualTo(results);
    }
}
