package dev.accord.internal.generator.derive;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Argument;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a call's arguments that a case can set: an input, or a field reached from one through structs.
 *
 * @param structs the struct that holds each of the fields
 * @param reference the type at the end of the path
 */
record Place(Parameter input, List<Struct> structs, List<String> fields, TypeRef reference, Type type) {
    static Place of(Api api, Parameter input) {
        return new Place(input, List.of(), List.of(), input.type(), api.type(input.type()));
    }

    /** A field of the struct that is here. */
    Place field(Api api, String name) {
        Struct struct = (Struct) type;
        TypeRef inner = struct.field(name).orElseThrow().type();
        return new Place(input, append(structs, struct), append(fields, name), inner, api.type(inner));
    }

    /** What the input's argument has here; empty where it leaves this zero. */
    Optional<Expr> read(Expr argument) {
        Optional<Expr> value = Optional.of(argument);
        for (String field : fields) {
            value = value.flatMap(outer -> field(outer, field));
        }
        return value;
    }

    /** The input's argument, with this place changed. */
    Expr write(@Nullable Expr argument, Expr value) {
        return write(argument, 0, value);
    }

    private Expr write(@Nullable Expr outer, int depth, Expr value) {
        if (depth == fields.size()) {
            return value;
        }
        String field = fields.get(depth);
        Expr base = outer == null || outer instanceof Expr.Null
                ? new Expr.Literal(structs.get(depth).name(), List.of(), value.span())
                : outer;
        Argument changed = new Argument(
                new Name(field, value.span()), write(field(base, field).orElse(null), depth + 1, value));
        UnaryOperator<List<Argument>> replace = others -> append(
                others.stream().filter(it -> !it.name().text().equals(field)).toList(), changed);
        return switch (base) {
            case Expr.Literal literal ->
                new Expr.Literal(literal.struct(), replace.apply(literal.fields()), base.span());
            case Expr.With with -> new Expr.With(with.base(), replace.apply(with.fields()), base.span());
            default -> new Expr.With(base, List.of(changed), base.span());
        };
    }

    private static Optional<Expr> field(Expr outer, String field) {
        return switch (outer) {
            case Expr.Null _ -> Optional.empty();
            case Expr.Literal literal -> Argument.find(literal.fields(), field);
            case Expr.With with -> Argument.find(with.fields(), field).or(() -> field(with.base(), field));
            default -> Optional.of(new Expr.Select(outer, field, outer.span()));
        };
    }

    private static <T> List<T> append(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
