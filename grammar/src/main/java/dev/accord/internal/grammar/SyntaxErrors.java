package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.grammar.antlr.AccordLexer;
import dev.accord.internal.grammar.antlr.AccordParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Stops at a syntax error, and words it for someone who has not seen the grammar. */
final class SyntaxErrors extends DefaultErrorStrategy {
    /** Unwinds the parser, and says how far it came. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient ParserRuleContext context;
        private final transient Token token;
        private final transient Diagnostic diagnostic;

        Stop(Parser parser, Token token, Diagnostic diagnostic) {
            super(diagnostic.message(), null, false, false);
            this.context = parser.getContext();
            this.token = token;
            this.diagnostic = diagnostic;
        }

        Token token() {
            return token;
        }

        Diagnostic diagnostic() {
            return diagnostic;
        }

        boolean betweenDeclarations() {
            return context instanceof AccordParser.FileContext;
        }

        AccordParser.FileContext file() {
            ParserRuleContext root = context;
            while (root.getParent() != null) {
                root = root.getParent();
            }
            return (AccordParser.FileContext) root;
        }
    }

    private final Tokens tokens;

    SyntaxErrors(Tokens tokens) {
        this.tokens = tokens;
    }

    @Override
    public void reportError(Parser parser, RecognitionException e) {
        // After looking ahead, the parser knows only what could stand at the start of its search.
        boolean lookedAhead = e instanceof NoViableAltException search
                && !search.getStartToken().equals(e.getOffendingToken());
        throw error(parser, e.getOffendingToken(), lookedAhead ? new IntervalSet() : e.getExpectedTokens());
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw error(parser, parser.getCurrentToken(), parser.getExpectedTokens());
    }

    @Override
    protected void reportUnwantedToken(Parser parser) {
        throw error(parser, parser.getCurrentToken(), parser.getExpectedTokens());
    }

    private Stop error(Parser parser, Token token, IntervalSet expected) {
        String message = expected.isNil()
                ? "unexpected " + describe(token)
                : "expected " + describe(expected) + ", found " + describe(token);
        return new Stop(
                parser,
                token,
                Diagnostic.at(tokens.span(token), Code.SYNTAX, message).withHint(hint(token)));
    }

    private static String describe(Token token) {
        return switch (token.getType()) {
            case Token.EOF -> "the end of the file";
            case AccordLexer.DOC -> "a doc comment";
            default -> {
                int first = token.getText().codePointAt(0);
                yield first >= ' ' && first < 127
                        ? "`" + token.getText() + "`"
                        : String.format(Locale.ROOT, "U+%04X (%s)", first, Character.getName(first));
            }
        };
    }

    private static String describe(IntervalSet expected) {
        if (Recovery.STARTS.subtract(expected).isNil() && !expected.contains(AccordLexer.ID)) {
            return "a declaration, such as `host fn`, `struct` or `handle`";
        }
        List<String> words = new ArrayList<>();
        for (int type : expected.toList()) {
            String literal = AccordLexer.VOCABULARY.getLiteralName(type);
            if (literal == null) {
                words.addAll(kind(type));
            } else if (!expected.contains(AccordLexer.ID) || !Character.isLetter(literal.charAt(1))) {
                words.add(literal.replace('\'', '`'));
            }
        }
        List<String> choices = words.stream().distinct().toList();
        return choices.size() < 2
                ? choices.stream().findFirst().orElse("the end of the file")
                : String.join(", ", choices.subList(0, choices.size() - 1)) + " or " + choices.getLast();
    }

    private static List<String> kind(int type) {
        return switch (type) {
            case AccordLexer.ID -> List.of("a name");
            case AccordLexer.INT, AccordLexer.DOTTED -> List.of("a number");
            case AccordLexer.STRING -> List.of("a string");
            default -> List.of();
        };
    }

    private static @Nullable String hint(Token token) {
        return switch (token.getText()) {
            case "“", "”", "„", "‘", "’" -> "this is a curly quote; strings take the straight one, \"";
            case "\"" -> "a string ends on its own line, and escapes only \\\" and \\\\";
            case ";" -> "nothing ends in a semicolon";
            case "/" -> "comments start with //";
            default -> null;
        };
    }
}
