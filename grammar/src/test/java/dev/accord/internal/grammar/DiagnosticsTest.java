package dev.accord.internal.grammar;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each {@code NAME.accord} under {@code diagnostics} gives exactly the text in {@code NAME.expected}. */
class DiagnosticsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/diagnostics");
    private static final Set<Code> NOT_OF_SPECS = EnumSet.of(
            Code.USAGE,
            Code.UNREADABLE,
            Code.UNWRITABLE,
            Code.MISSING,
            Code.KERNEL,
            Code.NO_C_FORM,
            Code.HEADER,
            Code.REVISION);

    static List<String> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(FIXTURES)) {
            return files.map(it -> it.getFileName().toString())
                    .filter(it -> it.endsWith(".accord"))
                    .sorted()
                    .toList();
        }
    }

    static List<Code> codes() {
        return Stream.of(Code.values()).filter(it -> !NOT_OF_SPECS.contains(it)).toList();
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void reportsWhatTheFixtureExpects(String name) throws IOException {
        String actual = read(name).stream()
                .map(Diagnostic::render)
                .collect(joining("\n"))
                .replace(FIXTURES + "/", "");
        Path expected = FIXTURES.resolve(name.replace(".accord", ".expected"));
        if (Boolean.getBoolean("accord.bless")) {
            Files.writeString(expected, actual);
        }
        assertThat(actual).isNotEmpty().isEqualTo(Files.readString(expected));
    }

    @ParameterizedTest
    @MethodSource("codes")
    void hasAFixtureAndALineInTheDocs(Code code) throws IOException {
        List<String> names =
                fixtures().stream().filter(it -> it.startsWith(code.id())).toList();
        assertThat(names.stream().flatMap(it -> read(it).stream()).map(Diagnostic::code))
                .contains(code);
        assertThat(Path.of(System.getProperty("accord.home"), "docs", "diagnostics.md"))
                .content()
                .contains("| `" + code.id() + "` |");
    }

    @ParameterizedTest
    @MethodSource("reviews")
    void theAcknowledgementInTheHintSilencesTheWarning(String name) throws IOException {
        String acknowledgements = read(name).stream()
                .map(it -> requireNonNull(it.hint()).replace("if it must stay: ", "\n"))
                .distinct()
                .collect(joining());
        assertThat(Specs.of(List.of(new SourceFile(name, Files.readString(FIXTURES.resolve(name)) + acknowledgements)))
                        .diagnostics())
                .isEmpty();
    }

    static List<String> reviews() {
        return EnumSet.range(Code.SHARED_BIT, Code.UNAVAILABLE_USE).stream()
                .map(it -> it.id() + ".accord")
                .toList();
    }

    private static List<Diagnostic> read(String name) {
        // A folder of the same name holds the fixture's other files.
        Path more = FIXTURES.resolve(name.replace(".accord", ""));
        return Specs.read(Stream.of(FIXTURES.resolve(name), more)
                        .filter(Files::exists)
                        .toList())
                .diagnostics();
    }
}
