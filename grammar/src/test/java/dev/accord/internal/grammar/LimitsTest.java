package dev.accord.internal.grammar;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private static final String RULE = "api a {}\nhost fn f(n: u32) {\n  caller must f.r: ";

    @ParameterizedTest
    @ValueSource(strings = {"(", "n + ", "n.", "A { a: ", "n with {} with {} + "})
    void aDeepExpressionIsRefused(String piece) {
        assertThat(read(RULE + piece.repeat(100_000) + "n }").diagnostics())
                .singleElement()
                .satisfies(it -> {
                    assertThat(it.code()).isEqualTo(Code.LIMIT);
                    assertThat(it.render()).hasSizeLessThan(600);
                });
    }

    @Test
    void anExpressionAtBothLimitsIsCheckedAndFormatted() {
        int depth = LimitedParser.MAX_NESTING - 1;
        String spec = RULE + "(".repeat(depth) + "n + ".repeat(LimitedParser.MAX_OPERATORS - 1) + "n"
                + ")".repeat(depth) + " > 0 }";
        assertThat(read(SpecFormatter.format(new SourceFile("a", spec))).diagnostics())
                .isEmpty();
    }

    @Test
    void aHugeFileIsRefused(@TempDir Path folder) throws IOException {
        Path spec = folder.resolve("a.accord");
        try (RandomAccessFile file = new RandomAccessFile(spec.toFile(), "rw")) {
            file.setLength(SpecFiles.MAX_BYTES + 1L);
        }
        assertThat(Specs.read(List.of(spec)).diagnostics())
                .extracting(Diagnostic::code)
                .containsExactly(Code.LIMIT);
    }

    @Test
    void fiftyThousandFunctionsInOneFilePass() {
        Specs specs = read(IntStream.range(0, 50_000)
                .mapToObj(i -> String.format(
                        Locale.ROOT, "/// See {fn f0}.\nhost fn f%d(n: u32) {\n  caller must f%d.n: n > 0\n}\n", i, i))
                .collect(joining("", "api a {}\n", "")));
        assertThat(specs.diagnostics()).isEmpty();
        assertThat(specs.apis().getFirst().functions()).hasSize(50_000);
    }

    private static Specs read(String text) {
        return Specs.of(List.of(new SourceFile("a.accord", text)));
    }
}
