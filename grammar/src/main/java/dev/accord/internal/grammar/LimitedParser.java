package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.grammar.antlr.AccordParser;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;

/** Refuses text whose tree would be deep enough to overflow the stack, here or in whatever walks the model. */
class LimitedParser extends AccordParser {
    static final int MAX_NESTING = 64;
    static final int MAX_OPERATORS = 500;

    private final Tokens tokens;
    private int brackets;
    private int expressions;
    private int operators;

    LimitedParser(TokenSource source, Tokens tokens) {
        this(new CommonTokenStream(source), tokens);
    }

    LimitedParser(TokenStream stream, Tokens tokens) {
        super(stream);
        this.tokens = tokens;
        removeErrorListeners();
    }

    @Override
    public Token consume() {
        Token token = getCurrentToken();
        String literal = VOCABULARY.getLiteralName(token.getType());
        if (literal != null && literal.length() == 3) {
            switch (literal.charAt(1)) {
                case '(', '[', '{' -> brackets++;
                case ')', ']', '}' -> brackets--;
                case '<' -> brackets += getContext() instanceof ExprContext ? 0 : 1;
                case '>' -> brackets -= getContext() instanceof ExprContext ? 0 : 1;
                default -> {}
            }
            if (brackets > MAX_NESTING) {
                throw refusal("brackets nest more than " + MAX_NESTING + " deep");
            }
        }
        return super.consume();
    }

    @Override
    public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
        if (expressions++ == 0) {
            operators = 0;
        }
        super.enterRecursionRule(context, state, rule, precedence);
    }

    @Override
    public void pushNewRecursionContext(ParserRuleContext context, int state, int rule) {
        super.pushNewRecursionContext(context, state, rule);
        if (++operators > MAX_OPERATORS) {
            throw refusal("this expression has more than " + MAX_OPERATORS + " operators");
        }
    }

    @Override
    public void unrollRecursionContexts(ParserRuleContext parent) {
        expressions--;
        super.unrollRecursionContexts(parent);
    }

    private SyntaxErrors.Stop refusal(String message) {
        return new SyntaxErrors.Stop(
                this, getCurrentToken(), Diagnostic.at(tokens.span(getCurrentToken()), Code.LIMIT, message));
    }
}
