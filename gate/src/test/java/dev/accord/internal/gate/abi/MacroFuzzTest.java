package dev.accord.internal.gate.abi;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.surface.Place;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.params.provider.ValueSource;

/** A macro's body is any text, since the compiler does not look at it until it is used. */
class MacroFuzzTest {
    private static final Place PLACE = new Place(new Span(new SourceFile("a.h", ""), 1, 1, 1), "a.h", false);

    @ValueSource(
            strings = {
                "(((a) << 16) | (b))",
                "a >= 0x10ULL && !b ? -(unsigned char) ~a % 010 : UINT64_C(7) / (b - 3)",
                "_Pragma(\"GCC warning \\\"old\\\"\") (void *) NULL",
                "M(a, b) + a->b"
            })
    @FuzzTest(maxDuration = "1m")
    void aBodyHasTheSameValueInParenthesesOrHasNone(@NotNull String body) {
        OptionalLong value = valueOf(body);
        if (value.isPresent() && body.length() < 500) {
            assertThat(valueOf("-(" + body + ")")).hasValue(-value.getAsLong());
        }
    }

    private static OptionalLong valueOf(String body) {
        Surface surface = new Surface(List.of(), List.of(new Symbol.Macro("M", PLACE, List.of("a", "b"), body)), true);
        return new Calculator(surface).apply("M", List.of(17L, 2L));
    }
}
