package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the standard and GitHub demand beyond the schema. */
class SarifTest {
    private static final Span PLACE = new Span(new SourceFile("a.accord", "api a"), 1, 1, 3);

    @Test
    void aRuleIsDescribedAndBracesAreDoubled() {
        SarifLog.Run run = run(List.of(Diagnostic.at(PLACE, Code.DEAD_LINK, "{fn f} is nowhere")));
        assertThat(run.results().getFirst().message().text()).isEqualTo("{{fn f}} is nowhere");
        assertThat(run.tool().driver().rules()).singleElement().satisfies(it -> {
            assertThat(it.shortDescription().text()).isEqualTo("Dead link");
            assertThat(it.help().text()).contains("dead-link", "diagnostics.md");
        });
    }

    @Test
    void whatHasNoPlaceIsANotification() {
        SarifLog.Run run = run(List.of(Diagnostic.of(Code.UNREADABLE, "cannot read it")));
        assertThat(run.results()).isEmpty();
        assertThat(run.invocations())
                .containsExactly(new SarifLog.Invocation(
                        false, List.of(new SarifLog.Notification("error", new SarifLog.Text("cannot read it")))));
    }

    @Test
    void tooManyResultsAreCutToTheGravestAndCounted() {
        List<Diagnostic> all =
                new ArrayList<>(Collections.nCopies(Sarif.MOST_RESULTS, Diagnostic.at(PLACE, Code.DEAD_LINK, "w")));
        all.add(Diagnostic.at(PLACE, Code.SYNTAX, "e"));
        SarifLog.Run run = run(all);
        assertThat(run.results().size()).isEqualTo(25_000);
        assertThat(run.results().getFirst().ruleId()).isEqualTo("syntax");
        assertThat(run.invocations().toString()).contains("25000 of 25001");
    }

    @Test
    void aWaivedChangeIsANoteAndEveryResultListsItsSuppressions(@TempDir Path folder) throws IOException {
        Path before = Files.writeString(folder.resolve("old.accord"), "api a {}\nhost fn f()\nhost fn g()\n");
        Path after = Files.writeString(folder.resolve("new.accord"), "api a {}\n");
        Path waivers = Files.writeString(folder.resolve("waivers.toml"), """
            format = 1
            waiver = [{ symbol = "*g", reason = "Agreed." }, { symbol = "none", reason = "Old." }]
            """);
        JsonNode results = Invocation.accord("diff", before, after, "--waivers", waivers, "--format", "sarif")
                .json()
                .at("/runs/0/results");
        assertThat(results)
                .extracting(it -> it.get("level").asText() + " " + it.get("suppressions"))
                .containsExactly(
                        "error []", "note [{\"kind\":\"external\",\"justification\":\"Agreed.\"}]", "warning []");
    }

    private static SarifLog.Run run(List<Diagnostic> diagnostics) {
        return Sarif.of(diagnostics).runs().getFirst();
    }
}
