package dev.accord.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Joins the functions of a checked API to the table slots that they call. */
public record Slots(Api api) {
    /** The table that a function's {@code via} names. */
    public Table table(Function function, Clause.Via via) {
        Handle handle = (Handle) api.type(
                function.parameter(via.parameter().text()).orElseThrow().type());
        return api.lineage(handle).stream()
                .flatMap(it -> it.ops().stream())
                .filter(it -> it.field().text().equals(via.ops().text()))
                .map(it -> requireNonNull(api.tables().get(it.table().text())))
                .findFirst()
                .orElseThrow();
    }

    /** The functions that call a slot; none if it only keeps a place. */
    public List<Function> callers(Table table, Table.Slot slot) {
        return api.functions().values().stream()
                .filter(function -> function.clauses(Clause.Via.class).stream()
                        .anyMatch(via -> via.slot().text().equals(slot.name())
                                && table(function, via).name().equals(table.name())))
                .toList();
    }
}
