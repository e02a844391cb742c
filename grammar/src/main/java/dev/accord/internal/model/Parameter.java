package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * A function's parameter.
 *
 * @param byValue whether a struct is passed itself, not by pointer
 * @param twoWay what also goes against its direction, if anything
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
        @Nullable TwoWay twoWay,
        @Nullable Name space,
        @Nullable Expr example)
        implements Element {

    /** Who writes the value. */
    public enum Direction {
        IN,
        OUT,
        INOUT
    }

    /** What few callers use of a parameter. */
    public enum TwoWay {
        /** The call reads what the caller has put into an output. */
        PRESET,
        /** A call that succeeds may have set fields of an input struct. */
        UPDATED
    }

    public boolean isPreset() {
        return twoWay == TwoWay.PRESET;
    }

    public boolean isUpdated() {
        return twoWay == TwoWay.UPDATED;
    }

    public Parameter with(TypeRef otherType, @Nullable Expr otherExample) {
        return new Parameter(name, doc, span, direction, otherType, byValue, twoWay, space, otherExample);
    }

    public boolean isOut() {
        return direction == Direction.OUT;
    }
}
