package dev.accord.internal.grammar;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.grammar.antlr.AccordParser;
import dev.accord.internal.model.History;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Primitive;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Reads the leaves of one file's parse tree: names, numbers, strings and doc comments. */
final class Tokens {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private final SourceFile source;
    private final List<Diagnostic> found;

    Tokens(SourceFile source, List<Diagnostic> found) {
        this.source = source;
        this.found = found;
    }

    void report(Diagnostic diagnostic) {
        found.add(diagnostic);
    }

    Span span(Token token) {
        return span(token, token);
    }

    Span span(ParserRuleContext node) {
        return span(node.start, node.stop.getLine() == node.start.getLine() ? node.stop : node.start);
    }

    private Span span(Token first, Token last) {
        return new Span(
                source,
                first.getLine(),
                first.getCharPositionInLine() + 1,
                last.getStopIndex() - first.getStartIndex() + 1);
    }

    Name name(ParserRuleContext node) {
        return new Name(node.getText(), span(node));
    }

    Name name(TerminalNode node) {
        return new Name(node.getText(), span(node.getSymbol()));
    }

    @Nullable
    Name optionalName(@Nullable ParserRuleContext node) {
        return node == null ? null : name(node);
    }

    History history(AccordParser.HistoryContext node) {
        if (node.getChildCount() == 0) {
            return History.NONE;
        }
        return new History(
                optionalName(node.since),
                optionalName(node.deprecated),
                optionalName(node.removed),
                node.status == null
                        ? null
                        : new History.Proposal(
                                Keyword.parse(History.Status.class, node.status.getText()),
                                node.STRING() == null ? null : string(node.STRING()),
                                date(node.DATE())));
    }

    private @Nullable String date(@Nullable TerminalNode node) {
        try {
            return node == null ? null : LocalDate.parse(node.getText()).toString();
        } catch (DateTimeParseException _) {
            report(Diagnostic.at(span(requireNonNull(node).getSymbol()), Code.OUT_OF_RANGE, "there is no such day")
                    .withHint("write year-month-day"));
            return null;
        }
    }

    /** Adjacent strings, each a line. */
    static String lines(List<TerminalNode> nodes) {
        return nodes.stream().map(Tokens::string).collect(joining("\n"));
    }

    static @Nullable String cName(AccordParser.@Nullable CNameContext node) {
        return node == null ? null : string(node.STRING());
    }

    static @Nullable String source(AccordParser.@Nullable SourceContext node) {
        return node == null ? null : string(node.STRING());
    }

    static String string(TerminalNode node) {
        String quoted = node.getText();
        String text = quoted.substring(1, quoted.length() - 1);
        return text.indexOf('\\') < 0 ? text : ESCAPE.matcher(text).replaceAll("$1");
    }

    static String doc(AccordParser.DocContext node) {
        StringJoiner text = new StringJoiner("\n");
        for (int i = 0; i < node.getChildCount(); i++) {
            String line = node.getChild(i).getText();
            text.add(line.substring(line.startsWith("/// ") ? 4 : 3).stripTrailing());
        }
        return text.toString().strip();
    }

    long number(AccordParser.NumberContext node) {
        String digits = node.INT().getText().toLowerCase(Locale.ROOT);
        boolean hex = digits.startsWith("0x");
        if (!hex && digits.length() > 1 && digits.startsWith("0")) {
            report(Diagnostic.at(span(node), Code.SYNTAX, "C would read " + digits + " as octal")
                    .withHint("drop the zero, or write it in hex"));
        }
        try {
            long value = hex ? Long.parseUnsignedLong(digits.substring(2), 16) : Long.parseUnsignedLong(digits);
            if (node.getChildCount() == 1) {
                return value;
            }
            if (Long.compareUnsigned(value, Long.MIN_VALUE) <= 0) {
                return -value;
            }
        } catch (NumberFormatException _) {
            // Reported below, like a negative number that is too large.
        }
        report(Diagnostic.at(span(node), Code.OUT_OF_RANGE, node.getText() + " does not fit in 64 bits"));
        return 0;
    }

    /** An integer type, in a place that allows no other. */
    Primitive primitive(TerminalNode node) {
        for (Primitive primitive : Primitive.values()) {
            if (primitive.toString().equals(node.getText())) {
                return primitive;
            }
        }
        report(Diagnostic.at(span(node.getSymbol()), Code.TYPE_MISMATCH, node.getText() + " is not an integer type")
                .withHint("use one of "
                        + Arrays.stream(Primitive.values())
                                .map(Primitive::toString)
                                .collect(joining(", "))));
        return Primitive.I64;
    }
}
