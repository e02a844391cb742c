package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.antlr.AccordLexer;
import dev.accord.internal.grammar.antlr.AccordParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.misc.IntervalSet;

/**
 * Parses a file that has syntax errors. A declaration with an error is left out whole, and parsing starts again at the
 * next one, so that one mistake gives one message.
 */
final class Recovery {
    static final IntervalSet STARTS =
            AccordParser._ATN.nextTokens(AccordParser._ATN.ruleToStartState[AccordParser.RULE_declaration]);
    private static final Set<String> ALSO_INSIDE = Set.of("scopes", "threading");
    private static final Set<String> AFTER_A_NAME = Set.of(":", "=", ",", "(", ")", ".");

    private final Tokens tokens;
    private final Lost lost;
    private final AccordLexer lexer;
    private final List<Token> seen = new ArrayList<>();

    Recovery(SourceFile source, Tokens tokens, Lost lost) {
        this.tokens = tokens;
        this.lost = lost;
        this.lexer = Syntax.lexer(source.text());
    }

    /** The tree of what parses; empty if the file's heading does not. */
    Optional<AccordParser.FileContext> tree() {
        List<Token> kept = new ArrayList<>();
        boolean headed = true;
        int from = 0;
        while (true) {
            try {
                AccordParser.FileContext tree = parser(new Rest(from)).file();
                if (from == 0) {
                    return Optional.of(tree);
                }
                kept.addAll(seen.subList(from, seen.size()));
                return headed ? joined(kept) : Optional.empty();
            } catch (SyntaxErrors.Stop stop) {
                tokens.report(stop.diagnostic());
                int broken = brokenStart(stop, from);
                if (stop.diagnostic().code() == Code.LIMIT) {
                    lost.everything();
                    return Optional.empty();
                }
                int next = nextDeclaration(broken, stop.token());
                kept.addAll(seen.subList(from, broken));
                List<String> words = seen.subList(broken, next).stream()
                        .filter(it -> it.getType() != AccordLexer.DOC)
                        .map(Token::getText)
                        .toList();
                if (broken == 0) {
                    headed = false;
                    lost.everything();
                }
                lost.declaration(words);
                if (token(next).getType() == Token.EOF && !headed) {
                    return Optional.empty();
                }
                from = next;
            }
        }
    }

    /** Declarations that parse apart may not parse side by side, where one can go on with the other's first word. */
    private Optional<AccordParser.FileContext> joined(List<Token> kept) {
        try {
            return Optional.of(parser(new ListTokenSource(kept)).file());
        } catch (SyntaxErrors.Stop _) {
            lost.everything();
            return Optional.empty();
        }
    }

    private AccordParser parser(TokenSource source) {
        AccordParser parser = new LimitedParser(source, tokens);
        parser.setErrorHandler(new SyntaxErrors(tokens));
        return parser;
    }

    /** Where the declaration that holds the error starts, with its doc comment. */
    private int brokenStart(SyntaxErrors.Stop stop, int from) {
        int error = indexOf(stop.token());
        List<AccordParser.DeclarationContext> read = stop.file().declaration();
        int start = read.isEmpty() ? from : indexOf(read.getLast().start);
        // A word that starts a line outside all brackets is a mistyped declaration, and spares the one before it.
        if (stop.betweenDeclarations()
                && error > start
                && token(error).getCharPositionInLine() == 0
                && depth(start, error) == 0) {
            start = error;
        }
        while (start > from && token(start - 1).getType() == AccordLexer.DOC) {
            start--;
        }
        return start;
    }

    private int nextDeclaration(int broken, Token error) {
        int first = broken;
        while (token(first).getType() == AccordLexer.DOC) {
            first++;
        }
        int depth = 0;
        int next = first;
        for (; token(next).getType() != Token.EOF; next++) {
            Token token = token(next);
            // Brackets may be what is wrong, so a declaration that is indented no further than the broken one counts.
            if (next > first
                    && token.getLine() >= error.getLine()
                    && startsLine(next)
                    && (depth == 0
                            || token.getCharPositionInLine() <= token(first).getCharPositionInLine())
                    && startsDeclaration(next)) {
                while (token(next - 1).getType() == AccordLexer.DOC) {
                    next--;
                }
                break;
            }
            depth += step(token);
        }
        return next;
    }

    /** Most keywords are names too, and some also start a line inside a block. */
    private boolean startsDeclaration(int index) {
        return STARTS.contains(token(index).getType())
                && !AFTER_A_NAME.contains(token(index + 1).getText())
                && (!ALSO_INSIDE.contains(token(index).getText())
                        || token(index + 2).getText().equals(":"));
    }

    private boolean startsLine(int index) {
        return index == 0 || token(index - 1).getLine() < token(index).getLine();
    }

    private int depth(int from, int to) {
        return seen.subList(from, to).stream().mapToInt(Recovery::step).sum();
    }

    private static int step(Token token) {
        return switch (token.getText()) {
            case "(", "[", "{" -> 1;
            case ")", "]", "}" -> -1;
            default -> 0;
        };
    }

    private int indexOf(Token token) {
        return Collections.binarySearch(seen, token, Comparator.comparingInt(Token::getStartIndex));
    }

    /** Tokens are read on demand, so that a refusal does not wait for the rest of the file. */
    private Token token(int index) {
        while (index >= seen.size() && (seen.isEmpty() || seen.getLast().getType() != Token.EOF)) {
            Token token = lexer.nextToken();
            if (token.getChannel() == Token.DEFAULT_CHANNEL) {
                seen.add(token);
            }
        }
        return seen.get(Math.min(index, seen.size() - 1));
    }

    /** The file from one token on, under a stand-in heading if that is not its first. */
    private final class Rest extends ListTokenSource {
        private int next;

        Rest(int from) {
            super(from == 0 ? List.of() : Syntax.lexer("api rest").getAllTokens());
            next = from;
        }

        @Override
        public Token nextToken() {
            return i < this.tokens.size() ? super.nextToken() : token(next++);
        }
    }
}
