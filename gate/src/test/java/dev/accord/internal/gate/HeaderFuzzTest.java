package dev.accord.internal.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.importer.Importer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** libclang parses a header, and our own code reads its macros, comments, guards and types. */
class HeaderFuzzTest {
    @TempDir
    static Path folder;

    static Stream<byte[]> seeds() {
        return Stream.of("""
                #ifndef A_H
                #define A_H
                /* Flags. */
                #define A_X (1ULL << 0)
                /* #define A_OLD (1ULL << 1) */
                #define A_Y (1ULL << 2) // why
                #define A_V(a, ...) ((a) + \\
                  "x\\"")
                #define A_Z A_X
                #endif
                """, """
                typedef enum e { E0, E1 = -2 } e_t;
                struct s { const char *n[2]; unsigned b : 3; union { int i; float f; } u; long t[]; };
                extern const e_t v;
                """, """
                struct ops { unsigned long size; int (*f)(void *, ...); };
                __attribute__((deprecated)) void g(int (*)[2]);
                static inline int f(struct ops *o) { return o->f(o, 0); }
                """, "#define A (1\0+", "int a$b(int $);", "struct s { int \u00df; };")
                .map(it -> it.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void anyHeaderIsRefusedWithALineOrEqualsItsImport(byte[] bytes) throws IOException {
        // Those would read other files, or ask clang to crash.
        if (new String(bytes, UTF_8).matches("(?s).*(include|import|embed|__debug).*")) {
            return;
        }
        Path header = Files.write(folder.resolve("a.h"), bytes);
        Path spec = folder.resolve("a.accord");
        try {
            Importer.write(header, Options.NONE, spec);
        } catch (BadInputException e) {
            assertThat(e.getMessage()).containsPattern("a\\.h:\\d+:\\d+");
            return;
        }
        assertThat(Comparing.lines(Comparing.diff(spec, header))).isEmpty();
    }
}
