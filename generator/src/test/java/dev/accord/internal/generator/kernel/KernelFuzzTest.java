package dev.accord.internal.generator.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.SpecFiles;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** The translator runs before javac, so it sees whatever is typed. */
class KernelFuzzTest {
    private static final Path FIXTURES = Path.of("src/test/resources");
    private static final List<Api> APIS = Specs.load(List.of(FIXTURES.resolve("kernel/probe.accord")));

    static List<byte[]> seeds() throws IOException {
        try (Stream<Path> files = Files.walk(FIXTURES)) {
            return files.filter(it -> it.toString().endsWith(".java.txt"))
                    .sorted()
                    .map(it -> SpecFiles.read(it).text().getBytes(UTF_8))
                    .toList();
        }
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void anyTextIsTranslatedOrRefusedWithALine(byte[] bytes) {
        SourceFile source = new SourceFile("Demo.java", SpecFiles.normalize(new String(bytes, UTF_8)));
        try {
            assertThat(KernelTarget.files(APIS, List.of(source)).size() % 3)
                    .as("a binder, OpenCL C and CUDA for each class")
                    .isZero();
        } catch (BadInputException e) {
            assertThat(e.getMessage()).containsPattern("Demo.java:\\d+:\\d+");
        }
    }
}
