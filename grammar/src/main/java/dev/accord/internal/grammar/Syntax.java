package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.antlr.AccordLexer;
import dev.accord.internal.grammar.antlr.AccordParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Runs the parser over one file. */
final class Syntax {
    private Syntax() {}

    /** The declarations that parse. What does not is reported in {@code found} and noted in {@code lost}. */
    static Optional<ParsedFile> parse(SourceFile source, List<Diagnostic> found, Lost lost) {
        Tokens tokens = new Tokens(source, found);
        StreamingParser parser = new StreamingParser(lexer(source.text()), tokens);
        return quickly(parser)
                .map(parser::read)
                .or(() -> new Recovery(source, tokens, lost).tree().map(new DeclarationReader(tokens)::file));
    }

    /**
     * The tree of a whole file.
     *
     * @throws BadInputException with every syntax error, if there is one
     */
    static AccordParser.FileContext whole(SourceFile source) {
        List<Diagnostic> found = new ArrayList<>();
        Tokens tokens = new Tokens(source, found);
        Optional<AccordParser.FileContext> tree = quickly(new LimitedParser(lexer(source.text()), tokens))
                .or(() -> new Recovery(source, tokens, new Lost()).tree());
        if (!found.isEmpty()) {
            throw new BadInputException(found);
        }
        return tree.orElseThrow();
    }

    /** The name after a file's leading {@code api}, and whether the block follows. */
    record Head(String api, boolean block) {}

    static Optional<Head> head(SourceFile source) {
        AccordLexer lexer = lexer(source.text());
        List<Token> head = Stream.generate(lexer::nextToken)
                .filter(it -> it.getChannel() == Token.DEFAULT_CHANNEL && it.getType() != AccordLexer.DOC)
                .limit(3)
                .toList();
        return head.getFirst().getText().equals("api") && head.get(1).getType() == AccordLexer.ID
                ? Optional.of(
                        new Head(head.get(1).getText(), head.getLast().getText().equals("{")))
                : Optional.empty();
    }

    static AccordLexer lexer(String text) {
        return new AccordLexer(CharStreams.fromString(text));
    }

    /** SLL is several times faster, and right whenever it succeeds; full LL decides the rest. */
    private static Optional<AccordParser.FileContext> quickly(AccordParser parser) {
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.setErrorHandler(new BailErrorStrategy());
        try {
            return Optional.of(parser.file());
        } catch (ParseCancellationException | SyntaxErrors.Stop _) {
            return Optional.empty();
        }
    }
}
