package dev.accord.internal.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a C type that declares no name. */
final class CTypeParser {
    private static final Pattern TOKEN = Pattern.compile("[\\w$]+|\\.\\.\\.|\\S");
    private static final Set<String> DROPPED = Set.of("volatile", "restrict");
    private static final int MAX_TOKENS = 2000;

    private final Deque<String> tokens = new ArrayDeque<>();
    private boolean failed;

    private CTypeParser(String text) {
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            tokens.add(token.group());
        }
        tokens.removeIf(DROPPED::contains);
    }

    static Optional<CType> parse(String text) {
        CTypeParser parser = new CTypeParser(text);
        if (parser.tokens.size() > MAX_TOKENS) {
            return Optional.empty();
        }
        CType type = parser.type();
        return parser.failed || !parser.tokens.isEmpty() ? Optional.empty() : Optional.of(type);
    }

    private CType type() {
        List<String> words = new ArrayList<>();
        while (!tokens.isEmpty()
                && Character.isJavaIdentifierStart(tokens.getFirst().charAt(0))) {
            words.add(tokens.remove());
        }
        boolean constant = words.removeIf("const"::equals);
        failed |= words.isEmpty();
        CType named = new CType.Named(String.join(" ", words));
        return declarator().apply(constant ? new CType.Const(named) : named);
    }

    /** What the declarator makes of the type to its left. */
    private UnaryOperator<CType> declarator() {
        if (take("*")) {
            boolean constant = take("const");
            UnaryOperator<CType> rest = declarator();
            return it -> rest.apply(constant ? new CType.Const(new CType.Pointer(it)) : new CType.Pointer(it));
        }
        if (!take("(")) {
            return suffixes();
        }
        if (!"*".equals(tokens.peek())) {
            return signature();
        }
        UnaryOperator<CType> inner = declarator();
        expect(")");
        UnaryOperator<CType> outer = suffixes();
        return it -> inner.apply(outer.apply(it));
    }

    private UnaryOperator<CType> suffixes() {
        if (take("(")) {
            return signature();
        }
        if (!take("[")) {
            return it -> it;
        }
        long length =
                !tokens.isEmpty() && tokens.getFirst().matches("\\d{1,18}") ? Long.parseLong(tokens.remove()) : -1;
        expect("]");
        UnaryOperator<CType> rest = suffixes();
        return it -> new CType.Array(rest.apply(it), length);
    }

    private UnaryOperator<CType> signature() {
        List<CType> parameters = new ArrayList<>();
        boolean dots = false;
        if (!take(")")) {
            do {
                dots = take("...");
                if (!dots) {
                    parameters.add(type());
                }
            } while (!dots && take(","));
            expect(")");
        }
        parameters.remove(CType.Named.VOID);
        boolean variadic = dots;
        return it -> new CType.Signature(it, List.copyOf(parameters), variadic);
    }

    private void expect(String token) {
        failed |= !take(token);
    }

    private boolean take(String token) {
        boolean found = token.equals(tokens.peek());
        if (found) {
            tokens.remove();
        }
        return found;
    }
}
