package dev.accord.internal.gate;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Versions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lists what changed between two sets of APIs. */
public final class Gate {
    private static final List<Comparison> COMPARISONS = List.of(
            new FunctionChanges(),
            new TypeChanges(),
            new TableChanges(),
            new ValueChanges(),
            new CapabilityChanges(),
            new RuleChanges(),
            new HeaderChanges(),
            new SettingChanges());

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
        apis.forEachKept((old, current) -> {
            Api was = newest(old);
            Api is = newest(current);
            COMPARISONS.forEach(it -> it.compare(was, is, changes));
            new HistoryChanges().compare(old, current, changes);
        });
        return changes.stream().sorted(Comparator.comparing(Change::severity)).toList();
    }

    /** Leaves out what is marked removed, so that marking an element counts as deleting it does. */
    private static Api newest(Api api) {
        List<Name> versions = api.settings().versions();
        return versions.isEmpty() ? api : Versions.at(api, versions.getLast().text());
    }
}
