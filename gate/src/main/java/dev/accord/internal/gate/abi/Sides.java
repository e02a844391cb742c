package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.gate.surface.Types;
import java.util.ArrayList;
import java.util.List;

/** The two surfaces that are compared, and the changes found so far. */
record Sides(Surface before, Surface after, List<Change> changes) {
    /** A symbol that both have. */
    record Kept<S extends Symbol>(S was, S is) {}

    Types oldTypes() {
        return new Types(before);
    }

    Types newTypes() {
        return new Types(after);
    }

    /** The symbols that are of one kind on both sides. */
    <S extends Symbol> List<Kept<S>> kept(Class<S> kind) {
        List<Kept<S>> kept = new ArrayList<>();
        before.symbols().forEach((key, was) -> {
            Symbol is = after.symbols().get(key);
            if (kind.isInstance(was) && kind.isInstance(is)) {
                kept.add(new Kept<>(kind.cast(was), kind.cast(is)));
            }
        });
        return kept;
    }

    Report report(Symbol symbol) {
        return new Report(changes, symbol.bareName(), symbol.place().span());
    }

    Report report(Symbol owner, Member member) {
        return new Report(changes, owner.bareName(), member.place().span());
    }
}
