package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Lists what changed between two surfaces that each say all that their headers do. */
public final class SurfaceDiff {
    private SurfaceDiff() {}

    /** Tells by a struct's name whether programs depend on its size. */
    public static Predicate<String> callersAllocate(Surface surface) {
        Allocators allocators = new Allocators(surface, new Tables(surface));
        return struct -> !(surface.symbols().get(struct) instanceof Symbol.Aggregate it)
                || allocators.of(it).compareTo(Allocators.Allocator.ARRAY) >= 0;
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
