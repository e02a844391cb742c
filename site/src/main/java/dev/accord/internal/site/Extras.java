package dev.accord.internal.site;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Acknowledgement;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Definition;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Profile;
import dev.accord.internal.model.Table;
import java.util.List;
import java.util.stream.Stream;

/** What the overview lists besides functions, types and constants. None of it has pages of its own but the ops tables. */
record Extras(Api api, Markup markup) {
    List<Page.Table> tables() {
        return List.of(
                Page.Table.of(
                        "Ops tables",
                        List.of("Table", "Meaning", "History"),
                        api.all(Table.class).stream()
                                .map(it -> List.of(markup.link(it), markup.summary(it), Markup.historyCell(it)))
                                .toList()),
                Page.Table.of(
                        "Profiles",
                        List.of("Profile", "Capabilities", "Meaning", "History"),
                        api.all(Profile.class).stream()
                                .map(it -> List.of(
                                        Markup.code(it.name()),
                                        Markup.codes(it.capabilities()),
                                        markup.doc(it),
                                        Markup.historyCell(it)))
                                .toList()),
                Page.Table.of(
                        "Acknowledged flaws",
                        List.of("Subject", "Warning", "Reason"),
                        api.all(Acknowledgement.class).stream()
                                .map(it -> List.of(
                                        Markup.code(it.name()), Markup.code(it.warning()), Markup.text(it.reason())))
                                .toList()));
    }

    Page.Section definitions() {
        return new Page.Section(
                "C definitions",
                api.all(Definition.class).stream().map(this::card).toList());
    }

    private Page.Card card(Definition definition) {
        String parameters = definition.parameters() == null
                ? ""
                : definition.parameters().stream().map(Name::text).collect(joining(", ", "(", ")"));
        return new Page.Card(
                definition.name(),
                "definition",
                Markup.code(definition.name() + parameters),
                Stream.concat(Stream.of(Keyword.of(definition.kind())), markup.origin(definition).stream())
                        .toList(),
                markup.doc(definition),
                new Page.Listing("", "c", definition.text()),
                "");
    }
}
