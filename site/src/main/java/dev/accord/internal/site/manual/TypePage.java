package dev.accord.internal.site.manual;

import static dev.accord.internal.site.markup.Tags.badge;
import static dev.accord.internal.site.markup.Tags.code;
import static dev.accord.internal.site.markup.Tags.commas;
import static dev.accord.internal.site.markup.Tags.section;
import static dev.accord.internal.site.markup.Tags.tag;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.JavaType;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Slots;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Table;
import dev.accord.internal.model.TypeRef;
import dev.accord.internal.site.markup.Facts;
import dev.accord.internal.site.markup.Grid;
import dev.accord.internal.site.markup.Node;
import dev.accord.internal.site.markup.Tags;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page of a type or of an ops table: its members, fields or states, and the functions that use it. */
record TypePage(Manual manual, Signatures signatures) {
    Page of(DeclaredType type) {
        Api api = manual.api;
        List<Node> marks = new ArrayList<>(Marks.heading(api, type));
        if (!api.settings().javaOnly()) {
            marks.add(1, badge("none", "in C ", code(manual.c.type(type))));
        }
        Predicate<Parameter> makes = it -> it.direction() != Parameter.Direction.IN
                && it.type().name().text().equals(type.name());
        Map<Boolean, List<Function>> users = api.references()
                .functionsWith(type)
                .collect(Collectors.partitioningBy(function -> function.parameters().stream()
                                .anyMatch(makes)
                        || (function.returns() instanceof Returns.Plain(TypeRef result) && mentions(result, type))));
        return new Page(
                manual.paths.of(type),
                type.name(),
                marks,
                Tags.nodes(
                        manual.doc(type),
                        contents(type),
                        section("Given by", functions(users.getOrDefault(true, List.of()))),
                        section("Used by", functions(users.getOrDefault(false, List.of()))),
                        section(
                                "Part of",
                                Tags.unlessEmpty(
                                        "p",
                                        commas(api.references()
                                                .structsWith(type)
                                                .map(manual::to))))),
                type);
    }

    Page of(Table table) {
        Grid grid = new Grid("Place", "Name", "Called by", "Meaning", "History");
        table.slots()
                .forEach(slot -> grid.row(
                        table.slots().indexOf(slot) + 1,
                        code(slot.name()),
                        commas(new Slots(manual.api)
                                .callers(table, slot).stream().map(manual::to)),
                        manual.doc(slot),
                        Marks.history(slot)));
        List<Node> marks = new ArrayList<>(Marks.heading(manual.api, table));
        marks.add(1, badge("none", "in C ", code(manual.c.table(table))));
        return new Page(
                manual.paths.of(table),
                table.name(),
                marks,
                Tags.nodes(manual.doc(table), section("Slots", grid.table())),
                table);
    }

    private static boolean mentions(TypeRef reference, DeclaredType type) {
        return Stream.concat(Stream.of(reference.name()), reference.arguments().stream())
                .anyMatch(it -> it.text().equals(type.name()));
    }

    private List<Node> functions(List<Function> functions) {
        Grid grid = new Grid("Function", "Purpose");
        functions.forEach(it -> grid.row(manual.to(it), Tags.unlessEmpty("p", manual.summary(it))));
        return grid.table();
    }

    private List<Node> contents(DeclaredType type) {
        return switch (type) {
            case Enumeration it ->
                Tags.nodes(
                        section("Values", manual.pictures.of(it), members(it, it.members())),
                        section("Retired values", members(it, it.retired())));
            case Struct it -> Tags.nodes(section("Fields", fields(it.fields())), section("Life", life(it)));
            case Handle it ->
                Tags.nodes(
                        section("Life", life(it)),
                        section("States", states(it)),
                        section("Fields", fields(it.fields())));
            case Callback it ->
                Tags.nodes(
                        section("Synopsis", manual.api.settings().javaOnly() ? List.of() : signatures.of(it)),
                        section("Parameters", FunctionPage.parameters(manual, it.asFunction())),
                        section(
                                "Behaviour",
                                new Behaviour(manual, it.asFunction())
                                        .result(new Facts())
                                        .list()));
            case Generic it ->
                new Facts()
                        .add(
                                "Stands for",
                                it.choices().isEmpty()
                                        ? "any type"
                                        : commas(it.choices().stream().map(manual::toType)))
                        .list();
            case JavaType it ->
                new Facts().add("Stands for", code(it.spelling())).list();
            case Alias it ->
                new Facts()
                        .add("Carried as", code(it.carrier()))
                        .add("Values", it.opaque() ? "The provider chooses them." : "")
                        .list();
            case DeviceHandle it ->
                new Facts()
                        .add(
                                "Storage",
                                Tags.count(it.storage(), "byte"),
                                " of the caller’s, which a host function fills in.")
                        .list();
        };
    }

    private List<Node> members(Enumeration owner, List<Enumeration.Member> members) {
        Grid grid = new Grid("Name", "Value", "Class", "Meaning");
        members.forEach(it -> grid.anchored(
                it.name(),
                code(manual.member(owner, it)),
                owner.isBits() && Long.bitCount(it.value()) == 1
                        ? "bit\u00A0" + Long.numberOfTrailingZeros(it.value())
                        : owner.isBits() && it.value() != 0 ? "0x" + Long.toHexString(it.value()) : it.value(),
                it.role() == null ? "" : Keyword.of(it.role()),
                Tags.nodes(
                        manual.doc(it),
                        Tags.unlessEmpty(
                                "p.quiet",
                                Tags.separated(
                                        " ",
                                        Stream.of(
                                                commas(it.relations().stream()
                                                        .map(related -> relation(owner, related))),
                                                Marks.history(it)))))));
        return grid.table();
    }

    private List<Node> relation(Enumeration owner, Enumeration.Related related) {
        Node other = manual.toMember(owner, related.other().text());
        return switch (related.relation()) {
            case IMPLIES, EXCLUDES -> Tags.nodes(Keyword.of(related.relation()), " ", other);
            case OF -> Tags.nodes("narrows ", other);
            case SERIALIZES -> Tags.nodes("the caller serializes each ", manual.toType(related.other()));
        };
    }

    private List<Node> fields(List<Struct.Field> fields) {
        Grid grid = new Grid("Name", "Type", "Bits", "Initial value", "Meaning");
        fields.forEach(it -> grid.anchored(
                "field." + it.name(),
                code(it.name()),
                manual.toType(it.type()),
                it.bits() == 0 ? "" : it.bits(),
                it.holdsSize() ? "the struct’s size" : it.initial() == null ? "" : code(it.initial()),
                Tags.nodes(
                        it.doc().isEmpty() && manual.api.type(it.type()) instanceof DeclaredType type
                                ? Tags.unlessEmpty("p.quiet", manual.summary(type))
                                : manual.doc(it),
                        Tags.unlessEmpty("p", Marks.history(it)))));
        return grid.table();
    }

    private List<Node> life(Struct struct) {
        Facts facts = new Facts()
                .add("Initializer", Optional.ofNullable(struct.initializer()).map(Tags::code));
        Stream.ofNullable(struct.ownership())
                .forEach(it -> facts.add(
                                "Allocated by",
                                manual.to(manual.api.function(it.allocator().text())))
                        .add(
                                "Released by",
                                manual.to(manual.api.function(it.releaser().text()))));
        return facts.list();
    }

    private List<Node> life(Handle handle) {
        Api api = manual.api;
        Facts facts = new Facts()
                .add("Type parameter", commas(handle.typeParameters().stream().map(manual::toType)))
                .add("Is a", Optional.ofNullable(handle.base()).map(manual::toType))
                .add("Stands for", handles(it -> !it.name().equals(handle.name()) && api.isA(it, handle)))
                .add("Opened under", Optional.ofNullable(handle.parent()).map(manual::toType))
                .add("Parent of", handles(it -> handle.name().equals(String.valueOf(it.parent()))));
        handle.keeps().forEach(it -> facts.add("Keeps", code(it.name()), ": ", manual.toType(it.type())));
        handle.grants().forEach(it -> facts.add("Capabilities", code(it)));
        facts.add("Threading model", Optional.ofNullable(handle.threading()).map(Tags::code));
        handle.ops()
                .forEach(it -> facts.add(
                        "Ops tables",
                        code(it.field()),
                        ": ",
                        manual.to(requireNonNull(api.tables().get(it.table().text())))));
        return facts.add("Released by", api.releaser(handle).map(manual::to)).list();
    }

    private List<Node> handles(Predicate<Handle> wanted) {
        return commas(manual.api.all(Handle.class).stream().filter(wanted).map(manual::to));
    }

    private List<Node> states(Handle handle) {
        Grid grid = new Grid("From", "To", "By");
        manual.pictures
                .moves(handle)
                .forEach((move, functions) -> grid.row(
                        tag("em", move.getFirst()),
                        tag("em", move.getLast()),
                        commas(functions.stream().map(manual::to))));
        return Tags.nodes(manual.pictures.of(handle), grid.matrix());
    }
}
