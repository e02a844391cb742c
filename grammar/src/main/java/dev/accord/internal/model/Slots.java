package dev.accord.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Joins the functions of a checked API to the table slots that they call. */
public final class Slots {
    private final Api api;
    private @Nullable Map<List<String>, List<Function>> callers;

    public Slots(Api api) {
        this.api = api;
    }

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
        if (callers == null) {
            callers = new HashMap<>();
            for (Function function : api.functions().values()) {
                for (Clause.Via via : function.clauses(Clause.Via.class)) {
                    callers.computeIfAbsent(
                                    List.of(
                                            table(function, via).name(),
                                            via.slot().text()),
                                    _ -> new ArrayList<>())
                            .add(function);
                }
            }
        }
        return callers.getOrDefault(List.of(table.name(), slot.name()), List.of()).stream()
                .distinct()
                .toList();
    }
}
