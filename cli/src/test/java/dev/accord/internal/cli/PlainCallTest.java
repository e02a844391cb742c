package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class PlainCallTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"check", "check a @b", "check a --strict", "fmt", "fmt a", "fmt --check a b", "diff a git:b"})
    void aLineMeansWhatItDoesToPicocli(String line) {
        String[] args = line.split(" ", -1);
        CommandLine parser = Accord.commandLine(args).setExpandAtFiles(false);
        Object parsed = parser.parseArgs(args).subcommand().commandSpec().userObject();

        assertThat(PlainCall.of(args).orElseThrow())
                .hasSameClassAs(parsed)
                .usingRecursiveComparison()
                .isEqualTo(parsed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check -h",
                "check --check",
                "fmt --check --check",
                "fmt -- --check",
                "check a\0",
                "diff a",
                "diff a b c",
                "diff a b -Dc",
                "site"
            })
    void anyOtherIsLeftToIt(String line) {
        assertThat(PlainCall.of(line.split(" ", -1))).isEmpty();
    }
}
