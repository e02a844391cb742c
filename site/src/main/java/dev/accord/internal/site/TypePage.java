package dev.accord.internal.site;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A type's page: its members or fields, and the functions that use it. */
final class TypePage {
    private TypePage() {}

    static Page of(Manual manual, DeclaredType type) {
        Api api = manual.api;
        String path = manual.paths.of(type);
        Markup markup = manual.markup(path);
        List<String> meta = new ArrayList<>(List.of(kind(type), "in C " + Markup.code(new CNames(api).type(type))));
        meta.addAll(Markup.since(type));
        List<List<String>> uses = api.all(Function.class).stream()
                .filter(function -> function.parameters().stream()
                                .anyMatch(it -> it.type().name().text().equals(type.name()))
                        || (function.returns() instanceof Returns.Plain(TypeRef result)
                                && result.name().text().equals(type.name())))
                .map(function -> List.of(markup.link(function), markup.summary(function)))
                .toList();
        return new Page(
                path,
                type.name(),
                meta,
                markup.doc(type),
                List.of(),
                List.of(contents(api, type, markup), Page.Table.of("Used by", List.of("Function", "Purpose"), uses)),
                List.of());
    }

    static String kind(DeclaredType type) {
        return switch (type) {
            case Alias _ -> "integer";
            case Enumeration enumeration -> Keyword.of(enumeration.kind());
            case Struct _ -> "struct";
            case Callback _ -> "callback";
            case Generic _ -> "generic";
            case Handle _ -> "handle";
            case DeviceHandle _ -> "device handle";
        };
    }

    private static Page.Table contents(Api api, DeclaredType type, Markup markup) {
        return switch (type) {
            case Enumeration enumeration ->
                Page.Table.of(
                        "Values",
                        List.of("Name", "Value", "Class", "Since", "Meaning"),
                        enumeration.members().stream()
                                .map(it -> List.of(
                                        Markup.code(new CNames(api).member(enumeration, it)),
                                        enumeration.isBits() && Long.bitCount(it.value()) == 1
                                                ? "bit{nbsp}" + Long.numberOfTrailingZeros(it.value())
                                                : Long.toString(it.value()),
                                        it.role() == null ? "" : Keyword.of(it.role()),
                                        Objects.toString(it.since(), ""),
                                        markup.doc(it)))
                                .toList());
            case Struct struct ->
                Page.Table.of(
                        "Fields",
                        List.of("Name", "Type", "Since", "Meaning"),
                        struct.fields().stream()
                                .map(it -> List.of(
                                        Markup.code(it.name()),
                                        markup.link(it.type()),
                                        Objects.toString(it.since(), ""),
                                        markup.doc(it)))
                                .toList());
            case Handle handle -> Page.Table.of("Life", List.of("Aspect", "Detail"), life(api, handle, markup));
            case Alias _, DeviceHandle _, Callback _, Generic _ -> Page.Table.of("", List.of(), List.of());
        };
    }

    private static List<List<String>> life(Api api, Handle handle, Markup markup) {
        List<List<String>> rows = new ArrayList<>();
        Stream.ofNullable(handle.base()).forEach(it -> rows.add(List.of("Is a", markup.link(api.type(it.text())))));
        Stream.ofNullable(handle.parent())
                .forEach(it -> rows.add(List.of("Opened under", markup.link(api.type(it.text())))));
        if (!handle.states().isEmpty()) {
            rows.add(List.of(
                    "States", handle.states().stream().map(it -> "_" + it + "_").collect(joining(" → "))));
        }
        api.releaser(handle).ifPresent(it -> rows.add(List.of("Released by", markup.link(it))));
        return rows;
    }
}
