package dev.accord.internal.gate.specs;

import dev.accord.internal.model.Element;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Two lists of elements, matched by name. */
record Pairs<E extends Element>(List<E> removed, List<E> added, List<Kept<E>> kept) {
    /** An element that both sides have. */
    record Kept<E>(E before, E after) {}

    static <E extends Element> Pairs<E> of(Collection<E> before, Collection<E> after) {
        Map<String, E> unmatched = new LinkedHashMap<>();
        after.forEach(it -> unmatched.put(it.name(), it));
        List<E> removed = new ArrayList<>();
        List<Kept<E>> kept = new ArrayList<>();
        for (E old : before) {
            E current = unmatched.remove(old.name());
            if (current == null) {
                removed.add(old);
            } else {
                kept.add(new Kept<>(old, current));
            }
        }
        return new Pairs<>(removed, List.copyOf(unmatched.values()), kept);
    }

    void forEachKept(BiConsumer<E, E> action) {
        kept.forEach(pair -> action.accept(pair.before(), pair.after()));
    }
}
