package dev.accord.internal.site.prose;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.site.markup.Tags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.ValueSource;

/** What reads doc text before Asciidoctor does, or instead of it. */
class ProseFuzzTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeWhatIsIncluded() throws IOException {
        Files.writeString(folder.resolve("a.c"), "// tag::t[]\n  int a;\n// end::t[]\n// tag::open[]\n");
        Files.writeString(folder.resolve("b.adoc"), "include::b.adoc[]\n");
    }

    @ValueSource(
            strings = {
                "It's `code`, and {fn a_b}.\n\nMore.",
                "----\ninclude::a.c[tags=t;t,indent=2]\n---- <1>\n<<a,b>> <b>",
                "include::a.c[lines=\"1..2,3..-1\",leveloffset=+1]",
                "include::b.adoc[]"
            })
    @FuzzTest(maxDuration = "1m")
    void anyTextIsRefusedWithALineOrKeepsItsWordsAndOpensNoTag(@NotNull String text) {
        String whole;
        try {
            SourceFile file = new SourceFile(folder.resolve("guide.adoc").toString(), text);
            whole = new Includes(new SpecFolder(folder, new Inputs())).expand(text, file, 1);
        } catch (BadInputException e) {
            assertThat(e.getMessage()).containsPattern("\\.adoc:\\d+:\\d+");
            return;
        }
        assertThat(Disguise.put(whole)).doesNotContainPattern("<[A-Za-z/!?]");
        if (DocLink.in(whole).isEmpty()) {
            PlainText.convert(whole)
                    .ifPresent(nodes ->
                            assertThat(letters(Tags.tag("div", nodes).text())).isEqualTo(letters(whole)));
        }
    }

    private static String letters(String text) {
        return text.replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
