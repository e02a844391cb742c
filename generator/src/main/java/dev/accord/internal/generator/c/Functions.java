package dev.accord.internal.generator.c;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prototypes, inline functions and variables. */
record Functions(Spelling spelling, Comments comments, Dispatch dispatch) {
    /** The qualifier is what marks a device function on the platform at hand. */
    Item of(Function function, String qualifier) {
        Clause.Body body = function.body()
                .filter(it -> function.isHost() || it instanceof Clause.Inline)
                .orElse(null);
        return switch (body) {
            case null ->
                item(
                        function,
                        CText.line("statement", spelling.marked(signature(qualifier, function), function)),
                        List.of());
            case Clause.Accessor it ->
                item(function, CText.line("variable", spelling.marked(variable(function, it), function)), List.of());
            case Clause.Via via ->
                inline(function, qualifier, dispatch.body(function, via), dispatch.reads(function, via));
            case Clause.Does does -> {
                HelperBody helper = new HelperBody(spelling, function, does);
                yield inline(function, qualifier, helper.lines(), helper.reads());
            }
            case Clause.Inline(String text) ->
                inline(function, qualifier, text.lines().toList(), lookedInto(function, text));
        };
    }

    String variable(Function function, Clause.Accessor accessor) {
        String type = spelling.c().returns(function);
        return CNames.declare(
                accessor.predefined() ? CNames.declare(type, "const") : type,
                spelling.c().function(function));
    }

    String signature(String qualifiers, Function function) {
        return spelling.signature(
                (qualifiers + " " + spelling.head(function, spelling.c().function(function))).strip(), function);
    }

    /** A definition, in which each parameter that the statements do not use is marked as unused. */
    String definition(String signature, Function function, List<String> statements) {
        Set<String> used = statements.stream()
                .flatMap(Item::mentions)
                .map(Item.Mention::name)
                .collect(Collectors.toSet());
        Stream<String> unused = function.parameters().stream()
                .map(it -> spelling.local(it.name()))
                .filter(it -> !used.contains(it))
                .map(it -> CText.line("unused", it));
        return CText.block(
                "function",
                signature,
                Stream.concat(unused, statements.stream()).toList());
    }

    private Item inline(Function function, String qualifier, List<String> statements, List<String> reads) {
        // SYCL's mark is for functions of other files, and is not allowed on a static one.
        String qualifiers = ("static inline " + (qualifier.equals(Platform.SYCL.qualifier()) ? "" : qualifier)).strip();
        String mark = spelling.isMarked(function) ? spelling.deprecationMacro() : "";
        return item(
                function,
                CText.commented(mark, definition(signature(qualifiers, function), function, statements)),
                reads);
    }

    /** The spec's own C may follow any pointer that it has, and those that it finds there. */
    private List<String> lookedInto(Function function, String text) {
        if (!text.contains("->") && !text.contains("*")) {
            return List.of();
        }
        Api api = spelling.api();
        Set<String> words = Set.copyOf(List.of(text.split("\\W+", -1)));
        Set<String> tags = new LinkedHashSet<>();
        Deque<TypeRef> open = new ArrayDeque<>(function.typeRefs().toList());
        // A pointer that is only an argument or an initial value is not followed here.
        function.parameters().stream()
                .filter(it -> !Pattern.compile("\\b" + it.name() + "\\b")
                        .matcher(text.replaceAll("[{,]\\s*" + it.name() + "\\s*(?=[,}])", ""))
                        .find())
                .forEach(it -> open.remove(it.type()));
        while (!open.isEmpty()) {
            if (api.type(open.pop()) instanceof DeclaredType type && !type.isScalar() && tags.add(spelling.tag(type))) {
                if (type instanceof Struct struct) {
                    struct.fields().stream()
                            .filter(it -> words.contains(it.name()))
                            .forEach(it -> open.add(it.type()));
                } else if (type instanceof Handle handle) {
                    api.lineage(handle).stream()
                            .flatMap(it -> it.ops().stream())
                            .filter(it -> words.contains(it.field().text()))
                            .flatMap(it -> Stream.ofNullable(
                                    api.tables().get(it.table().text())))
                            .forEach(it ->
                                    tags.add(Spelt.of(spelling.c().table(it)).tag("struct")));
                }
            }
        }
        Item.mentions(text).forEach(it -> tags.add(it.name()));
        return List.copyOf(tags);
    }

    private Item item(Function function, String code, List<String> reads) {
        return new Item(
                function,
                CText.commented(comments.of(function), code),
                List.of(spelling.c().function(function)),
                reads);
    }
}
