package dev.accord.internal.generator.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.Specs;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class JavaPropertiesTest {
    @Provide
    Arbitrary<String> specs() {
        return Arbitraries.randomValue(RandomSpec::text);
    }

    @Property(seed = "1", tries = 25, maxDiscardRatio = 2, shrinking = ShrinkingMode.OFF)
    void theJavaOfASpecWithNoErrorsCompiles(@ForAll("specs") String text) throws IOException {
        Specs specs = Specs.of(List.of(new SourceFile("random.accord", text)));
        // Two awkward names may become one in Java, which the checker refuses.
        assertThat(specs.diagnostics())
                .filteredOn(it -> it.isError() && it.code() != Code.DUPLICATE_NAME)
                .isEmpty();
        Assume.that(!specs.hasErrors());
        List<JavaFileObject> sources = JavaTarget.files(specs.apis()).entrySet().stream()
                .filter(file -> file.getKey().endsWith(".java"))
                .map(file -> SimpleJavaFileObject.forSource(URI.create("string:/" + file.getKey()), file.getValue()))
                .toList();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StringWriter messages = new StringWriter();
        try (JavaFileManager files = discarding(compiler.getStandardFileManager(null, null, UTF_8))) {
            List<String> options = List.of("-proc:none", "-cp", System.getProperty("java.class.path"));
            boolean compiled = compiler.getTask(messages, files, null, options, null, sources)
                    .call();
            assertThat(compiled).as("%s", messages).isTrue();
        }
    }

    private static JavaFileManager discarding(JavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("discard:/" + name), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return OutputStream.nullOutputStream();
                    }
                };
            }
        };
    }
}
