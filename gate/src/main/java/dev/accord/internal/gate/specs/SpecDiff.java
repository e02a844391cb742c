package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Versions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists what changed between two sets of APIs. */
public final class SpecDiff {
    /** What two imports are compared by besides their surfaces, since a working group may have added to them. */
    private static final List<Comparison> MEANING =
            List.of(new ClauseChanges(), new CapabilityChanges(), new RuleChanges());

    private static final List<Comparison> OF_NEWEST = List.of(
            new FunctionChanges(),
            new ClauseChanges(),
            new TypeChanges(),
            new TableChanges(),
            new ValueChanges(),
            new CapabilityChanges(),
            new RuleChanges(),
            new HeaderChanges(),
            new SettingChanges());

    private static final List<Comparison> ACROSS_VERSIONS = List.of(new HistoryChanges(), new HelperChanges());

    private SpecDiff() {}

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
            List<Api> newest =
                    Stream.of(old, current).parallel().map(Versions::newest).toList();
            List<Change> found = new ArrayList<>();
            Stream.concat(OF_NEWEST.stream(), ACROSS_VERSIONS.stream())
                    .parallel()
                    .map(it -> OF_NEWEST.contains(it)
                            ? changes(it, newest.getFirst(), newest.getLast())
                            : changes(it, old, current))
                    .forEachOrdered(found::addAll);
            // Last, and alone: it looks at the symbols that the others found changed.
            new JavaChanges().compare(newest.getFirst(), newest.getLast(), found);
            changes.addAll(found);
        });
        return changes;
    }

    private static List<Change> changes(Comparison comparison, Api before, Api after) {
        List<Change> changes = new ArrayList<>();
        comparison.compare(before, after, changes);
        return changes;
    }

    /** The changes that two imported specs' surfaces do not show. */
    public static List<Change> beyondSurface(Api before, Api after) {
        List<Change> changes = new ArrayList<>();
        MEANING.forEach(it -> it.compare(before, after, changes));
        changes.removeIf(it -> it.kind() == ChangeKind.RETIREMENT_CHANGED || it.kind() == ChangeKind.VALUE_REUSED);
        return changes;
    }
}
