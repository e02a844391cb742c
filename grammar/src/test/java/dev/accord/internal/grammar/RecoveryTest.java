package dev.accord.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.antlr.AccordLexer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.antlr.v4.runtime.Token;
import org.junit.jupiter.api.Test;

class RecoveryTest {
    private static final Path FABRIC = Path.of(System.getProperty("accord.home"), "spec", "fabric");

    @Test
    void oneMistakeInARealSpecGivesOneError() {
        List<SourceFile> clean =
                SpecFiles.find(List.of(FABRIC)).stream().map(SpecFiles::read).toList();
        Random random = new Random(1);
        for (int i = 0; i < Integer.getInteger("accord.tries", 150); i++) {
            List<SourceFile> files = new ArrayList<>(clean);
            SourceFile file = files.remove(random.nextInt(files.size()));
            List<? extends Token> tokens = Syntax.lexer(file.text()).getAllTokens();
            Token token = tokens.get(random.nextInt(tokens.size()));
            int from = file.text().offsetByCodePoints(0, token.getStartIndex());
            // A declaration that lost its name would make that name truly unknown.
            String kept = token.getType() == AccordLexer.ID ? token.getText() : "";
            files.add(new SourceFile(
                    file.path(),
                    file.text().substring(0, from) + "@" + kept
                            + file.text().substring(from + token.getText().length())));
            assertThat(Specs.of(files).diagnostics().stream().map(Diagnostic::render))
                    .singleElement()
                    .asString()
                    .startsWith("error[syntax]");
        }
    }
}
