package dev.accord.internal.site;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Slots;
import dev.accord.internal.model.Table;
import java.util.ArrayList;
import java.util.List;

/** An ops table's page: its slots in order, and the function that calls each. */
final class TablePage {
    private TablePage() {}

    static Page of(Manual manual, Table table) {
        String path = manual.paths.of(table);
        Markup markup = manual.markup(path);
        List<String> meta =
                new ArrayList<>(List.of("ops table", "in C " + Markup.code(new CNames(manual.api).table(table))));
        meta.addAll(markup.origin(table));
        List<List<String>> slots = table.slots().stream()
                .map(slot -> List.of(
                        Integer.toString(table.slots().indexOf(slot) + 1),
                        Markup.code(slot.name()),
                        new Slots(manual.api)
                                .callers(table, slot).stream().map(markup::link).collect(joining(", ")),
                        Markup.historyCell(slot),
                        markup.doc(slot)))
                .toList();
        return new Page(
                path,
                table.name(),
                meta,
                markup.doc(table),
                List.of(),
                List.of(Page.Table.of("Slots", List.of("Place", "Name", "Called by", "History", "Meaning"), slots)),
                List.of());
    }
}
