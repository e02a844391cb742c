package dev.accord.internal.gate;

import dev.accord.internal.model.Api;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lists what changed between two sets of APIs. */
public final class Gate {
    private static final List<Comparison> COMPARISONS =
            List.of(new FunctionChanges(), new TypeChanges(), new ValueChanges(), new RuleChanges());

    private Gate() {}

    /** The changes, the most severe first. */
    public static List<Change> diff(List<Api> before, List<Api> after) {
        List<Change> changes = new ArrayList<>();
        Pairs<Api> apis = Pairs.of(before, after);
        apis.removed()
                .forEach(it -> changes.add(new Change(
                        ChangeKind.API_REMOVED, Severity.BREAKING, it.name(), "the API was removed", it.span())));
        apis.added()
                .forEach(it -> changes.add(
                        new Change(ChangeKind.API_ADDED, Severity.COMPATIBLE, it.name(), "the API is new", it.span())));
        apis.forEachKept((old, current) -> COMPARISONS.forEach(it -> it.compare(old, current, changes)));
        return changes.stream().sorted(Comparator.comparing(Change::severity)).toList();
    }
}
