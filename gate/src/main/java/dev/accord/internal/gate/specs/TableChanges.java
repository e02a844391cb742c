package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Slots;
import dev.accord.internal.model.Table;
import java.util.List;

/** Ops tables, whose slots must keep their places. */
final class TableChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Symbols.match(Table.class, "table", ChangeKind.TYPE_ADDED, ChangeKind.TYPE_REMOVED, before, after, changes)
                .forEachKept((old, current) -> {
                    String symbol = Symbols.of(before, old);
                    new Report(changes, symbol, current.span())
                            .compare(
                                    ChangeKind.TYPE_CHANGED,
                                    Severity.BREAKING,
                                    "it",
                                    new CNames(before).table(old),
                                    new CNames(after).table(current));
                    Pairs<Table.Slot> slots = Pairs.of(live(old), live(current));
                    slots.removed()
                            .forEach(it -> new Report(changes, symbol, it.span())
                                    .add(
                                            ChangeKind.SLOT_REMOVED,
                                            Severity.BREAKING,
                                            "the slot " + it.name() + " was removed"));
                    slots.added().forEach(it -> added(after, old, current, it, new Report(changes, symbol, it.span())));
                    slots.forEachKept((was, is) -> new Report(changes, symbol, is.span())
                            .compare(
                                    ChangeKind.SLOT_MOVED,
                                    Severity.BREAKING,
                                    was.name(),
                                    "slot " + (old.slots().indexOf(was) + 1),
                                    "slot " + (current.slots().indexOf(is) + 1)));
                });
    }

    private static void added(Api api, Table old, Table current, Table.Slot slot, Report report) {
        String news = "the slot " + slot.name() + " is new";
        if (current.slots().indexOf(slot) < old.slots().size()) {
            report.add(
                    ChangeKind.SLOT_ADDED,
                    Severity.BREAKING,
                    news + ", in a place where an older provider has another");
        } else if (new Slots(api)
                .callers(current, slot).stream()
                        .flatMap(it -> it.clauses(Clause.Via.class).stream())
                        .allMatch(Clause.Via::guarded)) {
            report.add(ChangeKind.SLOT_ADDED, Severity.COMPATIBLE, news);
        } else {
            report.add(
                    ChangeKind.SLOT_UNGUARDED,
                    Severity.BREAKING,
                    news + " and has no guard, so a call reads past an older provider's table");
        }
    }

    private static List<Table.Slot> live(Table table) {
        return table.slots().stream()
                .filter(it -> it.history().removed() == null)
                .toList();
    }
}
