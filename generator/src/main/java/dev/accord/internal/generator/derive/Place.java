package dev.accord.internal.generator.derive;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Argument;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a call's arguments that a case can set: an input, or a field reached from one through structs.
 *
 * @param structs the struct that holds each of the fields
 * @param reference the type at the end of the path
 */
record Place(Parameter input, List<Struct> structs, List<String> fields, TypeRef reference, Type type) {
    static Place of(Api api, Function function, Expr path) {
        if (path instanceof Expr.Variable variable) {
            Parameter input = function.parameter(variable.name()).orElseThrow();
            return new Place(input, List.of(), List.of(), input.type(), api.type(input.type()));
        }
        if (path instanceof Expr.Select select) {
            Place outer = of(api, function, select.target());
            if (outer.type instanceof Struct struct) {
                TypeRef reference = struct.field(select.field()).orElseThrow().type();
                return new Place(
                        outer.input,
                        append(outer.structs, struct),
                        append(outer.fields, select.field()),
                        reference,
                        api.type(reference));
            }
        }
        throw new NoRecipeException("a case can set a parameter or a field of one, but not " + path);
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
        return base instanceof Expr.Literal literal
                ? new Expr.Literal(
                        literal.struct(),
                        append(
                                literal.fields().stream()
                                        .filter(it -> !it.name().text().equals(field))
                                        .toList(),
                                changed),
                        literal.span())
                : new Expr.With(base, List.of(changed), base.span());
    }

    private static Optional<Expr> field(Expr outer, String field) {
        return switch (outer) {
            case Expr.Null _ -> Optional.empty();
            case Expr.Literal literal -> Argument.find(literal.fields(), field);
            default -> Optional.of(new Expr.Select(outer, field, outer.span()));
        };
    }

    private static <T> List<T> append(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
