package dev.accord.internal.generator.derive;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Type;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Picks the value nearest to a comparison's edge, on either side of it. */
final class Boundary {
    private Boundary() {}

    /** A value for which {@code value OPERATOR bound} holds. */
    static Expr meeting(Operator operator, Expr bound, Type type, Optional<Expr> current) {
        return switch (operator) {
            case EQUAL, AT_LEAST, AT_MOST -> bound;
            case GREATER -> step(Operator.PLUS, bound);
            case LESS -> step(Operator.MINUS, bound);
            case UNEQUAL -> other(bound, type);
            case HAS ->
                current.map(it -> terms(it).anyMatch(bound.toString()::equals)
                                ? it
                                : new Expr.Binary(Operator.UNION, it, bound, bound.span()))
                        .orElse(bound);
            // Adding the bits and subtracting them again clears them, whether or not they were set.
            case LACKS ->
                current.<Expr>map(it -> new Expr.Binary(
                                Operator.MINUS, meeting(Operator.HAS, bound, type, current), bound, bound.span()))
                        .orElse(new Expr.Int(0, bound.span()));
            case TIMES, PLUS, MINUS, UNION, AND -> throw new IllegalArgumentException(operator + " is no comparison");
        };
    }

    /** A value for which the comparison fails; empty where zero is one. */
    static Optional<Expr> avoiding(Operator operator, Expr bound, Type type) {
        OptionalLong constant = bound instanceof Expr.Int it
                ? OptionalLong.of(it.value())
                : bound instanceof Expr.Symbol it ? OptionalLong.of(it.value()) : OptionalLong.empty();
        return switch (operator) {
            case EQUAL ->
                !type.isScalar() || constant.orElse(0) != 0 ? Optional.empty() : Optional.of(other(bound, type));
            case UNEQUAL, LESS, LACKS -> Optional.of(bound);
            case AT_MOST -> Optional.of(step(Operator.PLUS, bound));
            // The edge itself may be a size too large to allocate.
            case GREATER, AT_LEAST, HAS -> Optional.empty();
            case TIMES, PLUS, MINUS, UNION, AND -> throw new IllegalArgumentException(operator + " is no comparison");
        };
    }

    /** The value of a type that lies farthest on the side where a comparison holds. */
    static Optional<Expr> extreme(Operator operator, Type type, Span span) {
        Primitive carrier = type.carrier();
        if (carrier == null) {
            return Optional.empty();
        }
        long largest = -1L >>> (Long.SIZE - carrier.bits() + (carrier.signed() ? 1 : 0));
        return switch (operator) {
            case GREATER, AT_LEAST -> Optional.of(new Expr.Int(largest, span));
            case LESS, AT_MOST -> Optional.of(new Expr.Int(carrier.signed() ? ~largest : 0, span));
            default -> Optional.empty();
        };
    }

    private static Stream<String> terms(Expr expr) {
        return expr instanceof Expr.Binary union && union.operator() == Operator.UNION
                ? Stream.concat(terms(union.left()), terms(union.right()))
                : Stream.of(expr.toString());
    }

    private static Expr other(Expr bound, Type type) {
        if (type instanceof Enumeration enumeration && bound instanceof Expr.Symbol symbol) {
            return enumeration.members().stream()
                    .filter(it -> it.value() != symbol.value())
                    .findFirst()
                    .<Expr>map(it -> new Expr.Symbol(it.name(), it.value(), bound.span()))
                    .orElse(step(Operator.PLUS, bound));
        }
        if (bound instanceof Expr.Text text) {
            return new Expr.Text("not " + text.value(), bound.span());
        }
        if (!type.isScalar()) {
            throw new NoRecipeException("a case cannot choose a value that differs from " + bound);
        }
        return step(Operator.PLUS, bound);
    }

    private static Expr step(Operator direction, Expr bound) {
        return bound instanceof Expr.Int number
                ? new Expr.Int(number.value() + (direction == Operator.PLUS ? 1 : -1), bound.span())
                : new Expr.Binary(direction, bound, new Expr.Int(1, bound.span()), bound.span());
    }
}
