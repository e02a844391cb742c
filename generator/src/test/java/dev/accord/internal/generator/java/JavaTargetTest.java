package dev.accord.internal.generator.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaTargetTest {
    private static final List<Api> AWKWARD =
            Specs.read(List.of(Path.of("src/test/resources/awkward.accord"))).checked();

    @Test
    void awkwardNamesAndTextCompile(@TempDir Path out) {
        Map<String, String> files = JavaTarget.files(AWKWARD);
        new OutputFolder(out, "java").write(files);
        java.io.ByteArrayOutputStream messages = new java.io.ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        Stream.concat(
                                        Stream.of("-proc:none", "-cp", System.getProperty("java.class.path")),
                                        files.keySet().stream()
                                                .map(it -> out.resolve(it).toString()))
                                .toArray(String[]::new));
        assertThat(status).as(messages.toString(UTF_8)).isZero();
    }

    @Test
    void docTextStaysText() {
        assertThat(JavaTarget.files(AWKWARD).get("demo/int_/package-info.java"))
                .contains("*&#47; &#92;u0000 &lt;script&gt; &#64;see &amp; $it$.");
    }

    @Test
    void aHandleIsClosedByTheFunctionThatReleasesIt() {
        assertThat(JavaTarget.files(AWKWARD).get("demo/int_/Object_.java"))
                .contains("extends AutoCloseable")
                .containsIgnoringWhitespaces("void close() { destroy(); }");
    }
}
