package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.CType;

/** What typedefs stand for, and the sizes of enums. */
record TypedefChanges(Sides sides) {
    void compare() {
        TypeMatch match = new TypeMatch(sides);
        for (Sides.Kept<Symbol> kept : sides.kept(Symbol.class)) {
            Symbol old = sides.before().resolve(kept.was().name()).orElseThrow();
            Symbol current = sides.after().resolve(kept.is().name()).orElseThrow();
            if (!PresenceChanges.isType(old) || !PresenceChanges.isType(current)) {
                continue;
            }
            Report report = sides.report(kept.is());
            CType was = old instanceof Symbol.Typedef it ? it.type() : new CType.Named(old.name());
            CType is = current instanceof Symbol.Typedef it ? it.type() : new CType.Named(current.name());
            if (old instanceof Symbol.EnumType type && sides.newTypes().isEnum(is)) {
                report.compare(
                        ChangeKind.TYPE_CHANGED,
                        Severity.BREAKING,
                        "its size in bytes",
                        type.carrier().bits() / Byte.SIZE,
                        sides.newTypes().integer(is).orElseThrow().bits() / Byte.SIZE);
            } else if (!(sides.oldTypes().aggregate(was).isPresent()
                    && sides.newTypes().aggregate(is).isPresent()
                    && !(old instanceof Symbol.Typedef && current instanceof Symbol.Typedef))) {
                match.judge(was, is, TypeMatch.Flow.BOTH)
                        .ifPresent(it -> report.add(
                                ChangeKind.TYPE_CHANGED,
                                isPointedTo(kept.was()) ? Severity.BREAKING : it,
                                "it" + match.describe(was, is)));
            }
        }
    }

    /** Types that convert as values do not as the targets of pointers. */
    private boolean isPointedTo(Symbol type) {
        return sides.oldTypes().target(new CType.Named(type.name())).isPresent();
    }
}
