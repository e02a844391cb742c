package dev.accord.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class LanguagePropertiesTest {
    @Provide
    Arbitrary<String> files() {
        return Arbitraries.randomValue(random -> Sentences.file(random.nextLong()));
    }

    @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
    void formattingKeepsTheModel(@ForAll("files") String text) {
        assertThat(model(format(text)))
                .usingRecursiveComparison()
                .ignoringFieldsOfTypes(Span.class)
                .isEqualTo(model(text));
    }

    @Property(seed = "2", shrinking = ShrinkingMode.OFF)
    void formattingIsIdempotent(@ForAll("files") String text) {
        String once = format(text);
        assertThat(format(once)).isEqualTo(once);
    }

    @Property(seed = "3", shrinking = ShrinkingMode.OFF)
    void formattingKeepsEveryWordAndComment(@ForAll("files") String text) {
        assertThat(words(format(text))).isEqualTo(words(text));
    }

    @Property(seed = "4", shrinking = ShrinkingMode.OFF)
    void formattingLeavesNoStraySpace(@ForAll("files") String text) {
        assertThat(format(text))
                .doesNotContain(" \n", "\n\n\n", "\t")
                .doesNotStartWith("\n")
                .endsWith("\n")
                .doesNotEndWith("\n\n");
    }

    @Property(seed = "5", tries = 3000, shrinking = ShrinkingMode.OFF)
    void whateverParsesIsJudgedWithAPlaceForEachFinding(@ForAll("files") String text) {
        assertThat(Specs.of(List.of(new SourceFile("a.accord", text), new SourceFile("b.accord", "api b {}")))
                        .diagnostics())
                .allMatch(it -> it.span() != null);
    }

    @Property(seed = "6", shrinking = ShrinkingMode.OFF)
    void aFileThatLostSomeTextIsStillJudged(@ForAll("files") String text, @ForAll Random random) {
        int from = random.nextInt(text.length());
        String cut =
                text.substring(0, from) + "\n" + text.substring(Math.min(text.length(), from + random.nextInt(20)));
        assertThat(Specs.of(List.of(new SourceFile("a.accord", cut))).diagnostics())
                .allMatch(it -> it.span() != null);
    }

    private static String format(String text) {
        return SpecFormatter.format(new SourceFile("a.accord", text));
    }

    private static ParsedFile model(String text) {
        return Syntax.parse(new SourceFile("a.accord", text), new ArrayList<>(), new Lost())
                .orElseThrow();
    }

    private static List<String> words(String text) {
        return Syntax.lexer(text).getAllTokens().stream()
                .map(it -> it.getText().strip())
                .filter(it -> !it.equals(","))
                .toList();
    }
}
