package dev.accord.internal.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What refers to what in a checked API, so that a question about each declaration does not search all the others. */
public final class CrossReferences {
    private final Api api;
    private final Map<String, List<Function>> functions = new HashMap<>();
    private final Map<String, List<Struct>> structs = new HashMap<>();
    private final Map<String, Function> owners = new HashMap<>();
    private final Map<String, List<Setup>> recipes = new ConcurrentHashMap<>();

    CrossReferences(Api api) {
        this.api = api;
        for (Function function : api.all(Function.class)) {
            names(function.typeRefs())
                    .forEach(it -> functions
                            .computeIfAbsent(it, _ -> new ArrayList<>())
                            .add(function));
            function.rules().forEach(rule -> owners.putIfAbsent(rule.name(), function));
        }
        for (Struct struct : api.all(Struct.class)) {
            names(struct.fields().stream().map(Struct.Field::type))
                    .forEach(it ->
                            structs.computeIfAbsent(it, _ -> new ArrayList<>()).add(struct));
        }
    }

    private static Stream<String> names(Stream<TypeRef> references) {
        return references
                .flatMap(it -> Stream.concat(Stream.of(it.name()), it.arguments().stream()))
                .map(Name::text)
                .distinct();
    }

    /** Those whose signature names the type, in the spec's order. */
    public Stream<Function> functionsWith(DeclaredType type) {
        return functions.getOrDefault(type.name(), List.of()).stream();
    }

    /** Those that have a field which names it. */
    public Stream<Struct> structsWith(DeclaredType type) {
        return structs.getOrDefault(type.name(), List.of()).stream();
    }

    /** The function that has the rule of this name. */
    public Optional<Function> ownerOf(String rule) {
        return Optional.ofNullable(owners.get(rule));
    }

    /** The type of a recipe's value. */
    public Type product(Setup setup) {
        return api.type(
                api.product(api.function(setup.calls().getFirst().function().text()))
                        .orElseThrow());
    }

    /** The recipes whose value may be passed as this type, in the spec's order. */
    public Stream<Setup> recipesFor(Type type) {
        return recipes
                .computeIfAbsent(
                        type instanceof DeclaredType declared ? declared.name() : type.toString(),
                        _ -> api.setups().values().stream()
                                .filter(setup -> api.isA(product(setup), type))
                                .toList())
                .stream();
    }
}
