package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.antlr.AccordLexer;
import dev.accord.internal.grammar.antlr.AccordParser;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Runs the parser over one file. */
final class Syntax {
    private Syntax() {}

    static Optional<ParsedFile> parse(SourceFile source, List<Diagnostic> found) {
        AccordParser parser =
                new AccordParser(new CommonTokenStream(new AccordLexer(CharStreams.fromString(source.text()))));
        parser.removeErrorListeners();
        Tokens tokens = new Tokens(source, found);
        try {
            return Optional.of(new DeclarationReader(tokens).file(tree(parser, tokens)));
        } catch (BadInputException e) {
            found.addAll(e.diagnostics());
            return Optional.empty();
        }
    }

    /** SLL is several times faster, and right whenever it succeeds; full LL decides the rest. */
    private static AccordParser.FileContext tree(AccordParser parser, Tokens tokens) {
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.setErrorHandler(new BailErrorStrategy());
        try {
            return parser.file();
        } catch (ParseCancellationException _) {
            parser.reset();
            parser.getInterpreter().setPredictionMode(PredictionMode.LL);
            parser.setErrorHandler(new SyntaxErrors(tokens));
            return parser.file();
        }
    }
}
