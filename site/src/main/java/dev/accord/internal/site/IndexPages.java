package dev.accord.internal.site;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Words;
import dev.accord.internal.results.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The pages that list things, and the page of a case. */
final class IndexPages {
    private IndexPages() {}

    static Page home(List<Manual> manuals) {
        List<List<String>> rows = manuals.stream()
                .map(manual -> {
                    Markup markup = manual.markup("index.html");
                    return List.of(
                            markup.link(manual.paths.overview(), Markup.code(manual.api.name())),
                            markup.summary(manual.api),
                            Integer.toString(manual.api.functions().size()),
                            Integer.toString(manual.api.rules().size()));
                })
                .toList();
        return new Page(
                "index.html",
                "API specifications",
                List.of(),
                "",
                List.of(),
                List.of(Page.Table.of("", List.of("API", "Subject", "Functions", "Rules"), rows)),
                List.of());
    }

    static Page overview(Manual manual) {
        Api api = manual.api;
        Markup markup = manual.markup(manual.paths.overview());
        CNames c = new CNames(api);
        List<Page.Table> tables = new ArrayList<>();
        for (Function.Side side : Function.Side.values()) {
            tables.add(Page.Table.of(
                    Words.pascal(Keyword.of(side)) + " functions",
                    List.of("Function", "Purpose", "History"),
                    api.all(Function.class).stream()
                            .filter(it -> it.side() == side)
                            .map(it -> List.of(markup.link(it), markup.summary(it), Markup.historyCell(it)))
                            .toList()));
        }
        tables.add(Page.Table.of(
                "Types",
                List.of("Type", "Kind", "Meaning", "History"),
                api.all(DeclaredType.class).stream()
                        .map(it ->
                                List.of(markup.link(it), TypePage.kind(it), markup.summary(it), Markup.historyCell(it)))
                        .toList()));
        tables.add(Page.Table.of(
                "Constants",
                List.of("Name", "Type", "Value", "Meaning", "History"),
                api.all(Constant.class).stream()
                        .map(it -> List.of(
                                Markup.code(c.constant(it)),
                                markup.link(it.type()),
                                requireNonNull(api.type(it.type()).carrier()).signed() || it.value() >= 0
                                        ? Long.toString(it.value())
                                        : "0x" + Long.toHexString(it.value()),
                                markup.doc(it),
                                Markup.historyCell(it)))
                        .toList()));
        Extras extras = new Extras(api, markup);
        tables.addAll(extras.tables());
        List<Name> versions = api.settings().versions();
        return new Page(
                manual.paths.overview(),
                api.name(),
                versions.isEmpty()
                        ? List.of()
                        : List.of(
                                "versions " + versions.stream().map(Name::text).collect(joining(", "))),
                markup.doc(api),
                List.of(),
                tables,
                List.of(extras.definitions()));
    }

    static Page rules(Manual manual) {
        Markup markup = manual.markup(manual.paths.rules());
        List<Page.Table> tables = new ArrayList<>();
        for (Rule.Party party : List.of(Rule.Party.PROVIDER, Rule.Party.CALLER)) {
            tables.add(Page.Table.of(
                    "Rules for the " + Keyword.of(party),
                    List.of("Rule", "Strength", "Statement", "Cases", "History"),
                    manual.api.rules().values().stream()
                            .filter(it -> it.party() == party)
                            .map(it -> List.of(
                                    markup.anchor(it),
                                    Keyword.of(it.strength()),
                                    it.doc().isEmpty() ? Markup.code(it.condition()) : markup.doc(it),
                                    manual.caseLinks(it, markup),
                                    Markup.historyCell(it)))
                            .toList()));
        }
        tables.add(Page.Table.of(
                "Open questions",
                List.of("Question", "Point", "History"),
                manual.api.questions().values().stream()
                        .map(it -> List.of(markup.anchor(it), markup.doc(it), Markup.historyCell(it)))
                        .toList()));
        return new Page(
                manual.paths.rules(), "Rules of " + manual.api.name(), List.of(), "", List.of(), tables, List.of());
    }

    static Page listing(Manual manual, CaseListing listing) {
        String path = manual.paths.of(listing);
        Markup markup = manual.markup(path);
        List<List<String>> subjects = Stream.<Element>concat(
                        manual.api.rules().values().stream(), manual.api.questions().values().stream())
                .filter(it -> listing.subjects().contains(manual.api.idOf(it)))
                .map(it -> List.of(markup.anchor(it), markup.doc(it)))
                .toList();
        return new Page(
                path,
                listing.id(),
                List.of(listing.derived() ? "case derived from its rule and the spec's recipes" : "written case"),
                "",
                List.of(
                        new Page.Listing(
                                "",
                                listing.derived() ? "accord" : "java",
                                listing.text().strip()),
                        new Page.Listing(
                                "Run it",
                                "sh",
                                listing.variants().stream()
                                        .map(id -> Shell.join(List.of("accord", "conform", "--select", id)))
                                        .collect(joining("\n")))),
                List.of(Page.Table.of("Its subject", List.of("Rule or question", "Statement"), subjects)),
                List.of());
    }
}
