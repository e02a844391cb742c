package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import dev.accord.internal.conformance.explore.Budget;
import dev.accord.internal.conformance.provider.Nic;
import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.conformance.supervisor.Shard;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.input.Operands;
import dev.accord.internal.gate.input.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.ValueSource;

/** The values of options that have a syntax of their own. */
class ArgumentsFuzzTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void commitASpec() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("a.accord"), "api a { versions 1.0, 2.0 }\n");
        Process git = new ProcessBuilder(
                        "sh",
                        "-c",
                        "git init -q && git add . && git -c user.name=a -c user.email=a@example.org commit -qm a")
                .directory(folder.toFile())
                .start();
        assertThat(git.waitFor()).isZero();
    }

    @ValueSource(
            strings = {
                "2/4",
                "90s",
                "libfabric:tcp;ofi_rxm",
                "reference+odd:late",
                "c:lib\0.so",
                "java:a.jar",
                "A(x)=1",
                "a@1.0",
                "a.accord@2.0",
                "git:HEAD:a.accord",
                "git:HEAD\0"
            })
    @FuzzTest(maxDuration = "1m")
    void anyTextIsUnderstoodOrRefusedAsBadUsage(@NotNull String text) {
        readOrRefuse(() -> assertThat(Shard.parse(text).index()).isPositive());
        readOrRefuse(() -> assertThat(Budget.parse(text, null).time()).isPositive());
        readOrRefuse(() -> assertThat(ProviderKind.parse(text, Nic.DEFAULT)).isNotNull());
        readOrRefuse(() -> assertThat(new Options(List.of(), List.of(text), List.of()).arguments())
                .containsExactly("-D" + text));
        // An operand is a path too, and this one must stay inside the folder.
        if (!text.startsWith("/") && !text.contains(":/") && !text.contains("..")) {
            try (Operands operands = new Operands(folder, List.of(folder.resolve("a.accord")), Options.NONE)) {
                readOrRefuse(() -> assertThat(operands.read(text, "a.accord")).isInstanceOf(Version.Written.class));
            }
        }
    }

    private static void readOrRefuse(Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException e) {
            assertThat(e.getMessage()).startsWith("error[");
        }
    }
}
