package dev.accord.internal.gate.abi;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Hurt;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Symbols that came, went, were deprecated, or are now of another kind. */
record PresenceChanges(Sides sides) {
    /** Whether its name says that it is not for programs. Tags such as {@code _cl_mem} stand behind public typedefs. */
    static boolean isPrivate(Symbol symbol) {
        return symbol.name().startsWith("_") || symbol.name().endsWith("_");
    }

    void compare() {
        Map<String, String> successors = sides.before().successorsIn(sides.after());
        Set<String> lostSight = successors.keySet().stream()
                .filter(it -> sides.after().isUnreadable(requireNonNull(successors.get(it))))
                .collect(toSet());
        Set<String> gainedSight = successors.keySet().stream()
                .filter(sides.before()::isUnreadable)
                .map(successors::get)
                .collect(toSet());
        List<Symbol> added = new ArrayList<>();
        sides.after().symbols().forEach((key, is) -> {
            if (!sides.before().symbols().containsKey(key)
                    && !gainedSight.contains(is.place().header())
                    && !isUnnamed(is)) {
                added.add(is);
            }
        });
        sides.before().symbols().forEach((key, was) -> {
            Symbol is = sides.after().symbols().get(key);
            if (is != null) {
                kept(was, is);
            } else if (!lostSight.contains(was.place().header())
                    && !isUnnamed(was)
                    && !sides.after().symbols().containsKey(was.name())) {
                removed(was, added);
            }
        });
        added.forEach(it -> sides.report(it)
                .add(
                        switch (it) {
                            case Symbol.Routine _, Symbol.Variable _ -> ChangeKind.FUNCTION_ADDED;
                            case Symbol.Value _ -> ChangeKind.VALUE_ADDED;
                            case Symbol.Macro _ -> ChangeKind.DEFINITION_ADDED;
                            case Symbol.Typedef _, Symbol.EnumType _, Symbol.Aggregate _ -> ChangeKind.TYPE_ADDED;
                        },
                        Severity.COMPATIBLE,
                        "the " + it.noun() + " is new"));
    }

    private static boolean isUnnamed(Symbol symbol) {
        return symbol instanceof Symbol.Aggregate it && it.isUnnamed();
    }

    private void removed(Symbol was, List<Symbol> added) {
        boolean slight = isPrivate(was)
                || (was instanceof Symbol.Macro macro && macro.isDecoration())
                || (was instanceof Symbol.Aggregate aggregate && aggregate.isOpaque() && !isUsed(aggregate));
        List<Symbol> twins = added.stream().filter(it -> isTwin(was, it)).toList();
        String message = "the " + was.noun() + " was removed"
                + (twins.size() == 1 ? ", or renamed to " + twins.getFirst().bareName() : "");
        Severity severity = slight ? Severity.RISKY : Severity.BREAKING;
        switch (was) {
            case Symbol.Routine it
            when it.body() != null ->
                sides.report(was).add(ChangeKind.FUNCTION_REMOVED, severity, message, Hurt.SOURCE);
            case Symbol.Routine _, Symbol.Variable _ ->
                sides.report(was).add(ChangeKind.FUNCTION_REMOVED, severity, message);
            case Symbol.Value _ -> sides.report(was).add(ChangeKind.VALUE_REMOVED, severity, message);
            case Symbol.Macro _ -> sides.report(was).add(ChangeKind.DEFINITION_REMOVED, severity, message);
            case Symbol.Typedef _, Symbol.EnumType _, Symbol.Aggregate _ ->
                sides.report(was).add(ChangeKind.TYPE_REMOVED, severity, message);
        }
    }

    private boolean isUsed(Symbol.Aggregate aggregate) {
        return sides.oldTypes().mentioned().contains(aggregate.name());
    }

    private static boolean isTwin(Symbol was, Symbol is) {
        return switch (was) {
            case Symbol.Routine old ->
                is instanceof Symbol.Routine it
                        && it.type().equals(old.type())
                        && it.parameters().equals(old.parameters());
            case Symbol.Value old ->
                is instanceof Symbol.Value it
                        && it.value() == old.value()
                        && old.group() != null
                        && it.group() != null
                        && it.group().id().equals(old.group().id());
            case Symbol.Macro old -> is instanceof Symbol.Macro it && it.body().equals(old.body());
            case Symbol.Typedef old ->
                is instanceof Symbol.Typedef it && it.type().equals(old.type());
            case Symbol.Aggregate old ->
                is instanceof Symbol.Aggregate it
                        && !old.isOpaque()
                        && names(it).equals(names(old));
            case Symbol.Variable _, Symbol.EnumType _ -> false;
        };
    }

    private static List<String> names(Symbol.Aggregate aggregate) {
        return aggregate.members().stream().map(Member::name).toList();
    }

    private void kept(Symbol was, Symbol is) {
        if (is.place().deprecated() && !was.place().deprecated()) {
            sides.report(is).add(ChangeKind.DEPRECATED, Severity.COMPATIBLE, "the " + is.noun() + " is deprecated");
        }
        Symbol old = sides.before().resolve(was.name()).orElse(was);
        Symbol current = sides.after().resolve(is.name()).orElse(is);
        if (was.getClass() == is.getClass()
                || (isType(old) && isType(current))
                || (old instanceof Symbol.Value && current instanceof Symbol.Value)) {
            return;
        }
        String message = "it was a " + was.noun() + ", and is now a " + is.noun();
        if (was instanceof Symbol.Routine routine && routine.body() == null) {
            sides.report(is)
                    .add(
                            ChangeKind.FUNCTION_REMOVED,
                            Severity.BREAKING,
                            message + ", so the library need no longer export it",
                            Hurt.BINARY);
        } else if (isCallable(old) && isCallable(current)) {
            new MacroChanges(sides).callable(old, current, message, sides.report(is));
        } else if ((old instanceof Symbol.Macro && current instanceof Symbol.Value)
                || (old instanceof Symbol.Value && current instanceof Symbol.Macro)) {
            new MacroChanges(sides)
                    .constant(
                            was.name(),
                            "it stood for " + MacroChanges.brief(old) + ", and now stands for "
                                    + MacroChanges.brief(current),
                            sides.report(is));
        } else {
            sides.report(is)
                    .add(
                            ChangeKind.DEFINITION_CHANGED,
                            old instanceof Symbol.Macro && isType(current) ? Severity.RISKY : Severity.BREAKING,
                            message);
        }
    }

    static boolean isType(Symbol symbol) {
        return symbol instanceof Symbol.Typedef
                || symbol instanceof Symbol.Aggregate
                || symbol instanceof Symbol.EnumType;
    }

    private static boolean isCallable(Symbol symbol) {
        return symbol instanceof Symbol.Routine || (symbol instanceof Symbol.Macro it && it.parameters() != null);
    }
}
