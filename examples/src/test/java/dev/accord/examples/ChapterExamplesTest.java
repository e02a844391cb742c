package dev.accord.examples;

import static dev.accord.examples.Programs.launched;
import static dev.accord.examples.Programs.output;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The programs in C that the specs' chapters include, on real libraries. */
@Timeout(60)
class ChapterExamplesTest {
    private static final Path SPECS = Programs.HOME.resolve("spec");

    @TempDir
    Path folder;

    @Test
    void anEndpointGreetsItself() throws Exception {
        String program = compile("cc", "fabric/examples/hello.c", "-lfabric");
        assertThat(output(new ProcessBuilder(program, "shm"))).isEqualTo("hello\n");
    }

    @Test
    void theRingGoesRoundUnderEachKindOfEpoch() throws Exception {
        String program = compile("mpicc.mpich", "rma/examples/ring.c", "-lm");
        assertThat(output(launched(new ProcessBuilder(program), "mpiexec.mpich", "-n", "3")))
                .isEqualTo("fenced 2, posted 2, tickets 3\n");
    }

    private String compile(String compiler, String source, String library) throws IOException {
        String program = folder.resolve("program").toString();
        output(new ProcessBuilder(
                compiler, "-Wall", "-Wextra", "-Werror", SPECS.resolve(source).toString(), "-o", program, library));
        return program;
    }
}
