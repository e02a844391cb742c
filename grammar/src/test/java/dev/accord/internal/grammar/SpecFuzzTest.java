package dev.accord.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays its seeds as a test, and fuzzes from them where {@code JAZZER_FUZZ=1}. */
class SpecFuzzTest {
    static Stream<Arguments> seeds() {
        return SpecFiles.find(List.of(Path.of("src/test/resources"))).stream()
                .map(file -> Arguments.of((Object) SpecFiles.bytes(file)));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void anyBytesAreJudgedAndAnyThatParseAreFormatted(byte[] bytes) {
        String formatted;
        try {
            SourceFile source = SpecFiles.decode(Path.of("fuzz.accord"), bytes);
            Specs.of(List.of(source))
                    .diagnostics()
                    .forEach(it -> assertThat(it.render()).contains("fuzz.accord:"));
            formatted = SpecFormatter.format(source);
        } catch (BadInputException e) {
            assertThat(e.diagnostics()).isNotEmpty().allMatch(Diagnostic::isError);
            return;
        }
        assertThat(SpecFormatter.format(new SourceFile("fuzz.accord", formatted)))
                .isEqualTo(formatted);
    }
}
