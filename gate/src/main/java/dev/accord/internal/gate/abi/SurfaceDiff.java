package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import java.util.ArrayList;
import java.util.List;

/** Lists what changed between two surfaces that each say all that their headers do. */
public final class SurfaceDiff {
    private SurfaceDiff() {}

    /** Whether programs depend on the size of a struct. */
    public static boolean callersAllocate(Surface surface, String struct) {
        return !(surface.symbols().get(struct) instanceof Symbol.Aggregate it)
                || new Allocators(surface, new Tables(surface)).of(it).compareTo(Allocators.Allocator.ARRAY) >= 0;
    }

    public static List<Change> diff(Surface before, Surface after) {
        Sides sides = new Sides(before, after, new ArrayList<>());
        new HeaderFileChanges(sides).compare();
        new PresenceChanges(sides).compare();
        new RoutineChanges(sides).compare();
        new WrapperChanges(sides).compare();
        new AggregateChanges(sides).compare();
        new TypedefChanges(sides).compare();
        new ConstantChanges(sides).compare();
        new FlagChanges(sides).compare();
        new MacroChanges(sides).compare();
        return sides.changes();
    }
}
