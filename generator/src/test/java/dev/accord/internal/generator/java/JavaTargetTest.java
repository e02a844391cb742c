package dev.accord.internal.generator.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaTargetTest {
    private static final List<Api> AWKWARD =
            Specs.read(List.of(Path.of("src/test/resources/awkward.accord"))).checked();

    @ParameterizedTest
    @ValueSource(strings = {"awkward", "generic"})
    void compiles(String name, @TempDir Path out) {
        compile(
                JavaTarget.files(Specs.read(List.of(Path.of("src/test/resources", name + ".accord")))
                        .checked()),
                out);
    }

    @Test
    void theSkeletonLeavesOnlyBehaviourToBeWritten(@TempDir Path out) throws Exception {
        Map<String, String> files = new HashMap<>(
                JavaTarget.files(Specs.read(List.of(Path.of("../grammar/src/test/resources/everything.accord")))
                        .checked()));
        files.put("KitProgram.java", Files.readString(Path.of("src/test/resources/KitProgram.java.txt")));
        compile(files, out);
        try (URLClassLoader loader = new URLClassLoader(new URL[] {out.toUri().toURL()})) {
            assertThat(((Callable<?>) loader.loadClass("KitProgram")
                                    .getConstructor()
                                    .newInstance())
                            .call())
                    .isEqualTo(List.of(
                            "open version 2 id 16",
                            "callback gave 21",
                            "ESTATE: kit_start: by the rule kit.start.queue_running",
                            "ENOSYS: kit_push: by the rule kit.push.needs_msg",
                            "EBUSY: kit_close: by the rule kit.close.busy",
                            "EINVAL: kit_open: by the rule kit.open.level",
                            "open version 2 id 16",
                            "queue closed",
                            "device closed",
                            "EBUSY: kit_start: not now",
                            "RMA gets RMA | ORDERED",
                            "MULTICAST gets MSG | SEND | RECV | MULTICAST",
                            "MSG | RECV | ORDERED gets MSG | RECV | ORDERED",
                            "MULTICAST | ORDERED gets nothing"));
        }
    }

    private static void compile(Map<String, String> files, Path out) {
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
