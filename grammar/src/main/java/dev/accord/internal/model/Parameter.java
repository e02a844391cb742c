package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * A function's parameter.
 *
 * @param example a valid argument, for derived cases
 */
public record Parameter(
        String name,
        String doc,
        Span span,
        Direction direction,
        TypeRef type,
        @Nullable Expr example) implements Element {

    /** Who writes the value. */
    public enum Direction {
        IN,
        OUT,
        INOUT
    }

    public boolean isOut() {
        return direction == Direction.OUT;
    }
}
