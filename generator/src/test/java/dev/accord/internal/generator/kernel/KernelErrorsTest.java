package dev.accord.internal.generator.kernel;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelErrorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            double x = 1;                | cannot use the type double
            int x = n++ + 1;             | cannot change a variable inside an expression
            int x = n = 2;               | cannot use this expression
            int x = 8 / n;               | divides only by a positive constant
            int x = n % 0;               | divides only by a positive constant
            int x = Math.abs(n);         | cannot call abs
            int x = Integer.MAX_VALUE;   | cannot read Integer.MAX_VALUE
            int x = counter;             | cannot see counter
            boolean x = p == p;          | cannot apply == to this type
            int x = 1, y = 2;            | one variable at a time
            do { } while (false);        | cannot use this statement
            int x = ;                    | not valid Java
            """)
    void whatIsOutsideTheSubsetIsAnErrorAtItsLine(String statement, String message) {
        String source = "class Demo {\n static int counter;\n @Kernel static void k(int n, Pointer p) {\n" + statement
                + "\n }\n}";
        assertThatThrownBy(() -> KernelTarget.files(List.of(), new SourceFile("Demo.java", source)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("error[kernel]", message, "Demo.java:4:");
    }

    @Test
    void aKernelIsStaticAndVoid() {
        assertThatThrownBy(() -> KernelTarget.files(
                        List.of(), new SourceFile("Demo.java", "class Demo { @Kernel int k() { return 1; } }")))
                .hasMessageContaining("cannot be a kernel");
    }
}
