package dev.accord.internal.grammar;

import dev.accord.internal.model.Declaration;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.UnbufferedTokenStream;

/** Reads each declaration once it is whole, and drops its tree and tokens, which are ten times the model's size. */
final class StreamingParser extends LimitedParser {
    private final DeclarationReader reader;
    private final List<Declaration> declarations = new ArrayList<>();

    StreamingParser(TokenSource lexer, Tokens tokens) {
        super(new Visible(lexer), tokens);
        this.reader = new DeclarationReader(tokens);
    }

    /** The tokens that are not comments, kept no longer than the parser looks at them. */
    private static final class Visible extends UnbufferedTokenStream<Token> {
        Visible(TokenSource lexer) {
            super(lexer);
        }

        @Override
        protected void add(Token token) {
            Token next = token;
            while (next.getChannel() != Token.DEFAULT_CHANNEL) {
                next = tokenSource.nextToken();
            }
            super.add(next);
        }
    }

    /** A declaration that does not parse is left too, so one is whole only when the next begins. */
    @Override
    public void enterRule(ParserRuleContext next, int state, int rule) {
        if (getContext() instanceof FileContext file) {
            takeLast(file);
        }
        super.enterRule(next, state, rule);
    }

    /** The file whose tree {@link #file} gave. */
    ParsedFile read(FileContext file) {
        file.removeLastChild();
        takeLast(file);
        return reader.file(file, declarations);
    }

    private void takeLast(FileContext file) {
        int count = file.getChildCount();
        if (file.getChild(count - 1) instanceof DeclarationContext declaration) {
            declarations.add(reader.declaration(declaration, Tokens.doc((DocContext) file.getChild(count - 2))));
            file.removeLastChild();
            file.removeLastChild();
        }
    }
}
