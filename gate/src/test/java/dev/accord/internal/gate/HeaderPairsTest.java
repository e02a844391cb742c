package dev.accord.internal.gate;

import static dev.accord.internal.gate.Comparing.*;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.headers.HeaderTree;
import dev.accord.internal.gate.headers.Options;
import dev.accord.internal.gate.importer.Importer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The pairs under {@code pairs}, and the edits under {@code edits}. An edit starts with {@code ## NAME: break|ok [SYMBOL]}.
 * Its lines are of both headers, of the old ({@code -}) or of the new ({@code +}), and the changes to report ({@code =}).
 */
class HeaderPairsTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final String START =
            "#include <stddef.h>\n#include <stdint.h>\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
    private static final String END = "\n#ifdef __cplusplus\n}\n#endif\n";

    @TempDir
    Path folder;

    record Edit(Path file, String text) {
        String side(char sign) {
            return START
                    + text.lines()
                            .filter(it -> it.startsWith(" ") || it.charAt(0) == sign)
                            .map(it -> it.substring(1))
                            .collect(joining("\n"))
                    + END;
        }

        @Override
        public String toString() {
            return text.lines().findFirst().orElseThrow();
        }
    }

    static List<Path> pairs() throws IOException {
        try (Stream<Path> all = Files.list(RESOURCES.resolve("pairs"))) {
            return all.filter(Files::isDirectory).sorted().toList();
        }
    }

    static List<Edit> edits() throws IOException {
        List<Edit> edits = new ArrayList<>();
        for (Path file : HeaderTree.under(RESOURCES.resolve("edits"), ".txt")) {
            Stream.of(Files.readString(file).split("(?m)^(?=## )", -1)).forEach(it -> edits.add(new Edit(file, it)));
        }
        return edits;
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void aPairGetsItsVerdict(Path pair) throws IOException {
        List<String> expect = Files.readAllLines(pair.resolve("expect"));
        List<Change> changes = diff(pair.resolve("old"), pair.resolve("new"));
        assertVerdict(changes, expect.get(0), expect.get(1));
        assertThat(diff(imported(pair.resolve("old"), "old"), pair.resolve("new")))
                .extracting(Change::kind, Change::severity, Change::symbol)
                .containsExactlyInAnyOrderElementsOf(changes.stream()
                        .map(it -> org.assertj.core.api.Assertions.tuple(it.kind(), it.severity(), it.symbol()))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("edits")
    void anEditGetsItsVerdictAndItsImportsGetTheSame(Edit edit) throws IOException {
        Path old = write(folder.resolve("old/api.h"), edit.side('-'));
        Path current = write(folder.resolve("new/api.h"), edit.side('+'));
        List<Change> changes = diff(old.getParent(), current.getParent());
        List<String> expected = edit.text()
                .lines()
                .filter(it -> it.startsWith("="))
                .map(it -> it.substring(2))
                .toList();
        if (Boolean.getBoolean("accord.bless")) {
            expected = lines(changes);
            Files.writeString(
                    edit.file(),
                    Files.readString(edit.file())
                            .replace(
                                    edit.text(),
                                    Stream.concat(
                                                    edit.text().lines().filter(it -> !it.startsWith("=")),
                                                    expected.stream().map(it -> "= " + it))
                                            .collect(joining("\n", "", "\n"))));
        }
        String[] verdict = (edit.toString().substring(edit.toString().lastIndexOf(": ") + 2) + " ").split(" ", -1);
        assertVerdict(changes, verdict[0], verdict[1]);
        assertThat(lines(changes)).isEqualTo(expected);
        assertThat(diff(imported(old, "old"), imported(current, "new")))
                .extracting(it -> it.severity() + it.kind().id() + it.symbol())
                .containsExactlyInAnyOrderElementsOf(changes.stream()
                        .map(it -> it.severity() + it.kind().id() + it.symbol())
                        .toList());
    }

    private static void assertVerdict(List<Change> changes, String verdict, String symbol) {
        if (verdict.equals("break")) {
            assertThat(breaking(changes)).as("%s", lines(changes)).contains(symbol);
        } else {
            assertThat(breaking(changes)).as("%s", lines(changes)).isEmpty();
        }
    }

    private Path imported(Path headers, String name) {
        Path spec = folder.resolve(name + ".accord");
        Importer.write(headers, Options.NONE, spec);
        return spec;
    }
}
