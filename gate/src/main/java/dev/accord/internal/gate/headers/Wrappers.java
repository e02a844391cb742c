package dev.accord.internal.gate.headers;

import dev.accord.internal.gate.clang.Cursor;
import dev.accord.internal.gate.surface.Invocation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the calls of an inline function, and whether it checks a table's size before it calls a slot. */
final class Wrappers {
    private static final Pattern SIZE = Pattern.compile("(?i).*(size|sz|len|length|bytes)|cb");
    private static final Pattern VERSION = Pattern.compile("(?i).*(version|abi|revision|count|slots).*");
    /** A comparison that lets a table pass which ends just where the slot starts. */
    private static final Pattern LAX =
            Pattern.compile("\\w\\)*\\s*(>=|<)\\s*\\(*__builtin_offsetof|offsetof\\([^()]*\\)+\\s*(<=|>)\\s");

    private final List<Invocation> calls = new ArrayList<>();
    private final Set<String> followed = new HashSet<>();
    private final Set<String> sized = new HashSet<>();
    private boolean versioned;
    private boolean lax;
    private long bound = -1;

    private Wrappers() {}

    static List<Invocation> calls(Cursor function, Cursor body) {
        Wrappers wrappers = new Wrappers();
        wrappers.follow(function, body, true);
        return wrappers.calls.stream().distinct().toList();
    }

    private void follow(Cursor function, Cursor body, boolean outermost) {
        if (followed.add(function.name())) {
            lax |= LAX.matcher(function.expanded()).find();
            walk(body, outermost);
        }
    }

    /** In the order of the text, so that only a check before a call counts for it. */
    private void walk(Cursor node, boolean outermost) {
        OptionalLong constant = node.isExpression() ? node.integer() : OptionalLong.empty();
        if (constant.isPresent()) {
            if (measures(node)) {
                bound = Math.max(bound, constant.getAsLong());
            }
            return;
        }
        if (node.kind() == Cursor.Kind.MEMBER_ACCESS
                && Declarations.integer(node.type()).isPresent()) {
            versioned |= VERSION.matcher(node.name()).matches() && !node.name().matches("(?i)(.*_)?count");
            if (SIZE.matcher(node.name()).matches()) {
                Declarations.nameOf(node.referenced().owner()).ifPresent(sized::add);
            }
        }
        if (node.kind() == Cursor.Kind.CALL) {
            call(node, outermost);
        }
        node.children().forEach(it -> walk(it, outermost));
    }

    private void call(Cursor node, boolean outermost) {
        List<Cursor> parts = node.children();
        Cursor callee = callee(parts.getFirst(), true);
        List<String> arguments = parts.stream().skip(1).map(Wrappers::argument).toList();
        if (callee.kind() == Cursor.Kind.FUNCTION && !callee.name().startsWith("__")) {
            if (outermost) {
                calls.add(new Invocation(null, callee.name(), arguments, !sized.isEmpty()));
            }
            callee.definition().children().stream()
                    .filter(it -> it.kind() == Cursor.Kind.BLOCK)
                    .forEach(it -> follow(callee.definition(), it, false));
        } else if (callee.kind() == Cursor.Kind.FIELD && outermost) {
            Declarations.nameOf(callee.owner())
                    .ifPresent(table -> calls.add(new Invocation(
                            table,
                            callee.name(),
                            arguments,
                            versioned
                                    || (sized.contains(table)
                                            && covers(callee.owner().type().offsetOf(callee.name()) / Byte.SIZE)))));
        }
    }

    /** Whether a constant comes from sizeof or offsetof. */
    private static boolean measures(Cursor constant) {
        return constant.subtree().stream()
                .anyMatch(it -> it.kind() == Cursor.Kind.SIZEOF || it.kind() == Cursor.Kind.MEMBER_NAME);
    }

    private boolean covers(long offset) {
        return bound < 0 || bound > offset || (bound == offset && !lax);
    }

    /** The function or the field that is called, also through a local variable. */
    private static Cursor callee(Cursor expression, boolean throughVariable) {
        Cursor named = expression.subtree().stream()
                .filter(it -> it.kind() == Cursor.Kind.MEMBER_ACCESS || it.kind() == Cursor.Kind.REFERENCE)
                .findFirst()
                .map(Cursor::referenced)
                .orElse(expression);
        return named.kind() == Cursor.Kind.VARIABLE && throughVariable ? callee(named, false) : named;
    }

    private static String argument(Cursor expression) {
        OptionalLong value = expression.integer();
        if (value.isPresent()) {
            // A size follows its struct, whose change is reported there.
            return measures(expression) ? Invocation.UNKNOWN : Long.toString(value.getAsLong());
        }
        return switch (expression.kind()) {
            case IMPLICIT, PARENTHESES, CAST ->
                expression.children().isEmpty()
                        ? Invocation.UNKNOWN
                        : argument(expression.children().getLast());
            case REFERENCE ->
                expression.referenced().kind() == Cursor.Kind.PARAMETER ? expression.name() : Invocation.UNKNOWN;
            default -> Invocation.UNKNOWN;
        };
    }
}
