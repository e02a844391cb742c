package dev.accord.internal.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.headers.HeaderTree;
import dev.accord.internal.gate.input.Version;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Keyword;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each {@code NAME.txt} under {@code changes} is an edit to the {@code old.accord} beside it, as the text to replace ({@code -}) and
 * its replacement ({@code +}), followed by the changes that the gate must report.
 */
class SpecChangesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/changes");

    static List<Path> fixtures() throws IOException {
        try (Stream<Path> files = Files.walk(FIXTURES)) {
            return files.filter(it -> it.toString().endsWith(".txt")).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void reportsWhatTheFixtureExpects(Path fixture) throws IOException {
        List<String> lines = Files.readAllLines(fixture);
        String old = Files.readString(fixture.resolveSibling("old.accord"));
        String edited = old.replace(
                lines.get(0).substring(2), lines.get(1).substring(1).strip().replace("\\n", "\n"));
        List<String> actual = Gate.diff(new Version.Written(read(old)), new Version.Written(read(edited))).stream()
                .map(it -> Keyword.of(it.severity()) + " " + it.kind().id() + " " + it.symbol() + ": " + it.message())
                .toList();
        if (Boolean.getBoolean("accord.bless")) {
            Files.write(
                    fixture,
                    Stream.concat(lines.stream().limit(2), actual.stream()).toList());
        }
        assertThat(edited).isNotEqualTo(old);
        assertThat(actual)
                .containsExactlyElementsOf(
                        Files.readAllLines(fixture).stream().skip(2).toList());
    }

    @ParameterizedTest
    @EnumSource(
            value = ChangeKind.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"HEADER_BROKEN", "DRIFT"})
    void everyKindHasAFixture(ChangeKind kind) throws IOException {
        Set<String> words = new HashSet<>();
        for (Path fixture : HeaderTree.under(FIXTURES.getParent(), ".txt")) {
            words.addAll(List.of(Files.readString(fixture).split(" ", -1)));
        }
        assertThat(words.contains(kind.id())).as(kind.id()).isTrue();
    }

    private static List<Api> read(String text) {
        return Specs.of(List.of(new SourceFile("demo.accord", text))).checked();
    }
}
