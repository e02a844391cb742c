package dev.accord.internal.model;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds a value that a handle keeps for itself and its children, such as its capabilities. */
record Inherited(Api api) {
    /** The nearest one from the first handle parameter that has any, as a path from that parameter. */
    Optional<Expr> find(
            Function function, java.util.function.Function<Handle, Stream<Expr>> declared, Predicate<String> typeName) {
        for (Parameter input : api.inputs(function)) {
            if (input.type().optional() || input.type().isArray()) {
                continue;
            }
            Map<String, TypeRef> variables = Map.of(input.name(), input.type());
            Set<String> seen = new HashSet<>();
            Expr path = new Expr.Variable(input.name(), input.span());
            while (api.typeOf(variables, path).orElse(null) instanceof Handle handle && seen.add(handle.name())) {
                Expr owner = path;
                Optional<Expr> found = declared.apply(handle)
                        .map(it -> after(owner, it))
                        .filter(it -> api.typeOf(variables, it).orElse(null) instanceof Enumeration type
                                && typeName.test(type.name()))
                        .findFirst();
                if (found.isPresent()) {
                    return found;
                }
                path = new Expr.Select(
                        owner, handle.parent() == null ? "" : Handle.parentField(handle.parent()), input.span());
            }
        }
        return Optional.empty();
    }

    private static Expr after(Expr handle, Expr kept) {
        return kept instanceof Expr.Select select
                ? new Expr.Select(after(handle, select.target()), select.field(), handle.span())
                : new Expr.Select(handle, kept.toString(), handle.span());
    }
}
