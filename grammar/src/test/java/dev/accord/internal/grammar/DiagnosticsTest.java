package dev.accord.internal.grammar;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each {@code NAME.accord} under {@code diagnostics} gives exactly the text in {@code NAME.expected}. */
class DiagnosticsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/diagnostics");

    static List<String> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(FIXTURES)) {
            return files.map(it -> it.getFileName().toString())
                    .filter(it -> it.endsWith(".accord"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void reportsWhatTheFixtureExpects(String name) throws IOException {
        Specs specs = Specs.of(List.of(new SourceFile(name, Files.readString(FIXTURES.resolve(name)))));
        String actual = specs.diagnostics().stream().map(Diagnostic::render).collect(joining("\n"));
        Path expected = FIXTURES.resolve(name.replace(".accord", ".expected"));
        if (Boolean.getBoolean("accord.bless")) {
            Files.writeString(expected, actual);
        }
        assertThat(actual).isNotEmpty().isEqualTo(Files.readString(expected));
    }
}
