package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.antlr.AccordLexer;
import dev.accord.internal.grammar.antlr.AccordParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Flattens a parse tree into words. This is all that the formatter knows of the grammar. */
final class WordReader {
    private static final Set<String> NO_SPACE_BEFORE = Set.of(",", ")", "[", "]", "?", ".", ":");
    private static final Set<String> NO_SPACE_AFTER = Set.of("(", "[", ".");
    private static final Set<String> WRAP_BEFORE = Set.of(
            "and",
            "fails",
            "succeeds",
            "unless",
            "untestable",
            "example",
            "else",
            "includes",
            "implies",
            "excludes",
            "because",
            "none");

    private final AccordLexer lexer;
    private final List<Word> words = new ArrayList<>();
    private Token ahead;
    private int line = 1;
    private Word.Break pending = Word.Break.ALWAYS;
    private boolean glued;

    private WordReader(String text) {
        lexer = Syntax.lexer(text);
        ahead = lexer.nextToken();
    }

    /** The last word is empty, and carries the comments at the end of the file. */
    static List<Word> read(SourceFile source) {
        WordReader reader = new WordReader(source.text());
        reader.walk(Syntax.whole(source));
        return reader.words;
    }

    private void walk(ParserRuleContext node) {
        boolean inBlock = false;
        for (int i = 0; i < node.getChildCount(); i++) {
            ParseTree child = node.getChild(i);
            if (child instanceof TerminalNode leaf) {
                Word.Role role = role(node, leaf.getText());
                inBlock = role == Word.Role.BLOCK || (inBlock && role != Word.Role.CLOSE);
                add(node, leaf.getSymbol(), role);
            } else if (child instanceof ParserRuleContext rule && !(rule instanceof AccordParser.DocContext)) {
                if (inBlock
                        || rule instanceof AccordParser.DeclarationContext
                        || rule instanceof AccordParser.ImportLineContext) {
                    pending = Word.Break.ALWAYS;
                }
                walk(rule);
            }
        }
    }

    private static Word.Role role(ParserRuleContext parent, String text) {
        return switch (text) {
            case "{" -> parent instanceof AccordParser.ExprContext ? Word.Role.LIST : Word.Role.BLOCK;
            case "}" -> Word.Role.CLOSE;
            case "(" -> takesList(parent) ? Word.Role.LIST : Word.Role.PLAIN;
            case ")" -> takesList(parent) ? Word.Role.CLOSE : Word.Role.PLAIN;
            default -> Word.Role.PLAIN;
        };
    }

    private static boolean takesList(ParserRuleContext parent) {
        return parent instanceof AccordParser.ParametersContext || parent instanceof AccordParser.CallContext;
    }

    private void add(ParserRuleContext parent, Token token, Word.Role role) {
        String text = token.getType() == Token.EOF ? "" : token.getText();
        boolean joiner = (parent instanceof AccordParser.WarningContext && text.equals("-"))
                || (parent instanceof AccordParser.TypeArgumentsContext && text.equals("<"));
        boolean spaced = !glued
                && !joiner
                && !(parent instanceof AccordParser.TypeArgumentsContext && text.equals(">"))
                && !NO_SPACE_BEFORE.contains(text)
                && !(text.equals("(") && !(parent instanceof AccordParser.ExprContext));
        Word.Break before = breakBefore(parent, token);
        List<String> above = above();
        String beside = beside();
        if (text.equals(",") && above.isEmpty() && beside == null) {
            // A comma that starts a line moves up, in front of the comment there.
            Word item = words.removeLast();
            words.add(new Word(item.text(), item.role(), item.before(), item.spaced(), item.above(), null));
            beside = item.beside();
        }
        words.add(new Word(text, role, before, spaced, above, beside));
        glued = joiner
                || NO_SPACE_AFTER.contains(text)
                || (text.equals("-") && parent instanceof AccordParser.NumberContext);
        pending = text.equals(",") ? Word.Break.WILLING : Word.Break.RELUCTANT;
        if (text.equals(":") && parent instanceof AccordParser.RuleClauseContext) {
            pending = Word.Break.EAGER;
        }
    }

    private Word.Break breakBefore(ParserRuleContext parent, Token token) {
        if (token.getType() == Token.EOF) {
            return Word.Break.ALWAYS;
        }
        if (pending != Word.Break.RELUCTANT || parent instanceof AccordParser.NameContext) {
            return pending;
        }
        boolean cText =
                parent instanceof AccordParser.InlineClauseContext || parent instanceof AccordParser.DefinitionContext;
        if (cText
                && token.getType() == AccordLexer.STRING
                && parent.getTokens(AccordLexer.STRING).size() > 1) {
            return Word.Break.CONTINUED;
        }
        boolean startsHistory = parent instanceof AccordParser.HistoryContext history
                && (token.equals(history.start) || token.equals(history.status));
        return startsHistory || WRAP_BEFORE.contains(token.getText()) ? Word.Break.WILLING : Word.Break.RELUCTANT;
    }

    /** Reads up to and including the next word. */
    private List<String> above() {
        List<String> above = new ArrayList<>();
        while (true) {
            Token token = ahead;
            if (token.getLine() > line + 1) {
                above.add("");
            }
            line = token.getLine();
            ahead = lexer.nextToken();
            if (token.getType() != AccordLexer.DOC && token.getType() != AccordLexer.COMMENT) {
                return List.copyOf(above);
            }
            above.add(token.getText().stripTrailing());
        }
    }

    private @Nullable String beside() {
        if (ahead.getType() != AccordLexer.COMMENT || ahead.getLine() != line) {
            return null;
        }
        String comment = ahead.getText().stripTrailing();
        ahead = lexer.nextToken();
        return comment;
    }
}
