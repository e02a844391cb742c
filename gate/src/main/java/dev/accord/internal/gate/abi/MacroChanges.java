package dev.accord.internal.gate.abi;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Hurt;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.Primitive;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Macros, and inline functions that only compute. Where the text changed, both are worked out on sample arguments. */
record MacroChanges(Sides sides) {
    private static final long[] SAMPLES = {0, 1, 2, 3, 5, 7, 12, 31, 200, 0x1234, 0x1234_5678, 0x1234_5678_9abc_def1L};

    void compare() {
        for (Sides.Kept<Symbol.Macro> kept : sides.kept(Symbol.Macro.class)) {
            Symbol.Macro old = kept.was();
            Symbol.Macro current = kept.is();
            Report report = sides.report(current);
            Symbol was = sides.before().resolve(old.name()).orElseThrow();
            Symbol is = sides.after().resolve(current.name()).orElseThrow();
            if (text(old).equals(text(current)) && arity(old) == arity(current)) {
                continue;
            }
            String message = "it stood for " + brief(old) + ", and now stands for " + brief(current);
            if (arity(was) >= 0 && arity(is) >= 0) {
                callable(was, is, message, report);
            } else if (arity(was) != arity(is)) {
                report.add(
                        ChangeKind.DEFINITION_CHANGED,
                        Severity.BREAKING,
                        arity(is) < 0 ? "it no longer takes arguments" : "it now takes arguments");
            } else if (!(was instanceof Symbol.Value && is instanceof Symbol.Value)
                    && !(PresenceChanges.isType(was) && PresenceChanges.isType(is))) {
                constant(old.name(), message, report);
            }
        }
    }

    /** Judges an object-like macro that the compiler gave no integer for, on one side at least. */
    void constant(String name, String message, Report report) {
        OptionalLong was = new Calculator(sides.before()).apply(name, List.of());
        OptionalLong is = new Calculator(sides.after()).apply(name, List.of());
        Symbol old = sides.before().resolve(name).orElseThrow();
        Symbol current = sides.after().resolve(name).orElseThrow();
        String from = literal(old);
        String to = literal(current);
        Severity severity;
        if (ConstantChanges.namesRelease(name) || (!from.isEmpty() && from.equals(to))) {
            severity = Severity.COMPATIBLE;
        } else if (was.isPresent() && is.isPresent()) {
            severity = was.equals(is) ? Severity.RISKY : Severity.BREAKING;
        } else {
            severity = (!from.isEmpty() && !to.isEmpty()) || old instanceof Symbol.Value
                    ? Severity.BREAKING
                    : Severity.RISKY;
        }
        report.add(ChangeKind.DEFINITION_CHANGED, severity, message);
    }

    /** A string or a floating-point number in one spelling; empty for anything else. */
    private static String literal(Symbol symbol) {
        String body = symbol instanceof Symbol.Macro macro ? macro.body().replaceAll("^[( ]+|[) ]+$", "") : "";
        return body.matches("\".*\"")
                ? body.replaceAll("(?<=.)\" *\"(?=.)", "")
                : body.matches("-?(\\d+\\.\\d*|\\.\\d+|\\d+(?=[eE]))([eE][-+]?\\d+)?[fF]?")
                        ? Double.toString(Double.parseDouble(body))
                        : "";
    }

    /** Judges something that is called like a function, and whose text changed. */
    void callable(Symbol old, Symbol current, String message, Report report) {
        if (old instanceof Symbol.Routine was
                && current instanceof Symbol.Routine is
                && !was.name().equals(is.name())) {
            new RoutineChanges(sides).signature(was, is, report);
        }
        if (arity(old) != arity(current) && !isVariadic(current)) {
            report.add(
                    ChangeKind.DEFINITION_CHANGED,
                    Severity.BREAKING,
                    "the number of its parameters was " + arity(old) + ", and is now " + arity(current),
                    Hurt.SOURCE);
            return;
        }
        ChangeKind kind = current instanceof Symbol.Routine && old instanceof Symbol.Routine
                ? ChangeKind.BODY_CHANGED
                : ChangeKind.DEFINITION_CHANGED;
        boolean agreed = false;
        for (int round = 0; round < SAMPLES.length * 3; round++) {
            int start = round;
            List<Long> arguments = IntStream.range(0, arity(old))
                    .mapToObj(i -> SAMPLES[(start + i * (1 + start / SAMPLES.length * 4)) % SAMPLES.length])
                    .toList();
            OptionalLong was = new Calculator(sides.before()).apply(old.name(), arguments);
            OptionalLong is = new Calculator(sides.after()).apply(current.name(), arguments);
            if (was.isPresent() && is.isPresent() && !was.equals(is)) {
                report.add(
                        kind,
                        ConstantChanges.namesRelease(old.name()) && arguments.isEmpty()
                                ? Severity.COMPATIBLE
                                : Severity.BREAKING,
                        arguments.stream().map(MacroChanges::number).collect(joining(", ", "for (", ") it gave "))
                                + number(was.getAsLong()) + ", and now gives " + number(is.getAsLong()));
                return;
            }
            agreed |= was.isPresent() && is.isPresent();
        }
        Set<String> was = slots(old);
        Set<String> is = slots(current);
        if (!was.isEmpty()
                && !is.isEmpty()
                && Collections.disjoint(was, is)
                && !(old instanceof Symbol.Routine && current instanceof Symbol.Routine)) {
            report.add(
                    ChangeKind.WRAPPER_REROUTED,
                    Severity.BREAKING,
                    "it called the slot " + String.join(" and ", was) + ", and now calls " + String.join(" and ", is));
            return;
        }
        // A function cannot stand where C wants a constant, nor a macro where it wants an address.
        report.add(
                kind,
                agreed && old.getClass() == current.getClass() ? Severity.COMPATIBLE : Severity.RISKY,
                message + (agreed ? "; it gives the same on sample arguments" : ""));
    }

    private static Set<String> slots(Symbol symbol) {
        String body = symbol instanceof Symbol.Macro macro
                ? macro.body()
                : symbol instanceof Symbol.Routine routine ? String.valueOf(routine.body()) : "";
        return Pattern.compile("->\\s*(\\w+)\\s*\\(")
                .matcher(body)
                .results()
                .map(it -> it.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String number(long value) {
        return Symbol.Value.number(value, Primitive.I64);
    }

    private static boolean isVariadic(Symbol symbol) {
        return symbol instanceof Symbol.Macro it
                && it.parameters() != null
                && it.parameters().contains("__VA_ARGS__");
    }

    private static int arity(Symbol symbol) {
        return symbol instanceof Symbol.Routine routine
                ? routine.parameters().size()
                : symbol instanceof Symbol.Macro macro && macro.parameters() != null
                        ? macro.parameters().size()
                        : -1;
    }

    private static List<String> text(Symbol.Macro macro) {
        return Calculator.tokens(macro.body(), macro.parameters() == null ? List.of() : macro.parameters());
    }

    static String brief(Symbol symbol) {
        if (!(symbol instanceof Symbol.Macro macro)) {
            return symbol instanceof Symbol.Value value ? value.describe() : symbol.name();
        }
        return macro.body().isEmpty()
                ? "nothing"
                : macro.body().length() > 80 ? macro.body().substring(0, 77) + "..." : macro.body();
    }
}
