package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * A function's parameter.
 *
 * @param byValue whether a struct is passed itself, not by pointer
 * @param space the memory space that a buffer lies in
 * @param example a valid argument, for derived cases
 */
public record Parameter(
        String name,
        String doc,
        Span span,
        Direction direction,
        TypeRef type,
        boolean byValue,
        @Nullable Name space,
        @Nullable Expr example)
        implements Element {

    /** Who writes the value. */
    public enum Direction {
        IN,
        OUT,
        INOUT
    }

    public Parameter with(TypeRef otherType, @Nullable Expr otherExample) {
        return new Parameter(name, doc, span, direction, otherType, byValue, space, otherExample);
    }

    public boolean isOut() {
        return direction == Direction.OUT;
    }
}
