package dev.accord.internal.review;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Table;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the slot that a function calls. */
final class Slots {
    record Found(Table table, Table.Slot slot) {}

    private final Api api;
    private final Map<String, Found> byName = new HashMap<>();

    Slots(Api api) {
        this.api = api;
        api.tables()
                .forEach((name, table) -> table.slots()
                        .forEach(slot -> byName.putIfAbsent(name + "." + slot.name(), new Found(table, slot))));
    }

    Optional<Found> find(Function function, Clause.Via via) {
        return function.parameter(via.parameter().text()).stream()
                .flatMap(it -> api.types().get(it.type().name().text()) instanceof Handle handle
                        ? api.lineage(handle).stream()
                        : Stream.empty())
                .flatMap(handle -> handle.ops().stream())
                .filter(ops -> ops.field().text().equals(via.ops().text()))
                .findFirst()
                .map(ops -> byName.get(ops.table() + "." + via.slot()));
    }
}
