package dev.accord.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.catalog.Catalog;
import dev.accord.internal.conformance.catalog.Coverage;
import dev.accord.internal.conformance.catalog.Selection;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.grammar.Specs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The docs say what the product does. */
class DocsTest {
    private static final Path DOCS = Invocation.HOME.resolve("docs");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    @Test
    void everyDiagnosticAndKindOfChangeHasItsLine() {
        assertThat(DOCS.resolve("diagnostics.md"))
                .content()
                .contains(Stream.of(Code.values())
                        .map(it -> "| `" + it.id() + "` |")
                        .toList());
        assertThat(DOCS.resolve("changes.md"))
                .content()
                .contains(Stream.of(ChangeKind.values())
                        .map(it -> "`" + it.id() + "`")
                        .toList());
    }

    @Test
    void theLanguagesExamplesAreOneCleanSpecWhoseCasesCanAllRun() throws IOException {
        String spec = Pattern.compile("(?s)```accord\n(.*?)```")
                .matcher(Files.readString(DOCS.resolve("language.md")))
                .results()
                .map(it -> it.group(1))
                .collect(joining("\n"));
        Specs specs = Specs.of(List.of(new SourceFile("language.md", spec)));
        assertThat(specs.diagnostics().stream().map(Diagnostic::render)).isEmpty();
        assertThat(Coverage.of(specs.apis().getFirst()).unverified()).isEmpty();
    }

    @Test
    void everyFindingNamesACaseOfItsRule() throws IOException {
        List<CaseEntry> cases = Specs.load(SpecCommand.shipped()).stream()
                .flatMap(it -> Catalog.of(it).stream())
                .toList();
        List<String[]> rows = Files.readAllLines(DOCS.resolve("findings.md")).stream()
                .filter(it -> it.startsWith("| ") && it.endsWith("` |"))
                .map(it -> it.split("\\|", 0))
                .toList();
        assertThat(rows).isNotEmpty();
        for (String[] cells : rows) {
            Selection named = new Selection(quoted(cells[cells.length - 1]), false);
            named.check(cases);
            assertThat(named.apply(cases).stream()
                            .flatMap(it -> it.rules().stream())
                            .map(it -> it.substring(it.indexOf('.') + 1))
                            .distinct())
                    .as(String.join("|", cells))
                    .containsAll(quoted(cells[cells.length - 3]));
        }
    }

    private static List<String> quoted(String cell) {
        return Pattern.compile("`([^`]+)`")
                .matcher(cell)
                .results()
                .map(it -> it.group(1))
                .toList();
    }

    @Test
    void everyRelativeLinkLeadsToAFileAndItsHeading() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path folder : List.of(Invocation.HOME, DOCS)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(it -> it.toString().endsWith(".md")).forEach(pages::add);
            }
        }
        for (Path page : pages) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link of " + page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target)).as(page + " links to " + target).contains(link.group(2));
                }
            }
        }
    }

    @Test
    void theGuidesExamplesAreFromTheFilesThatItLinksTo() throws IOException {
        String guide = Files.readString(Invocation.HOME.resolve("CONTRIBUTING.md"));
        List<MatchResult> examples = Pattern.compile("(?s)```\\w+\n(.*?)```")
                .matcher(guide)
                .results()
                .toList();

        assertThat(examples).isNotEmpty().allSatisfy(example -> {
            MatchResult link = LINK.matcher(guide.substring(0, example.start()))
                    .results()
                    .toList()
                    .getLast();
            assertThat(Invocation.HOME.resolve(link.group(1))).content().containsIgnoringWhitespaces(example.group(1));
        });
    }

    /** The names that GitHub gives to a page's headings. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(it -> it.matches("#+ .*"))
                .map(it -> it.replaceFirst("#+ ", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
