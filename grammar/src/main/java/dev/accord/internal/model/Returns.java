package dev.accord.internal.model;

import org.jspecify.annotations.Nullable;

/** What a function's C return value means. */
public sealed interface Returns {
    /** No value. */
    record Nothing() implements Returns {}

    /** Success, or an error. */
    record Status(Primitive carrier) implements Returns {}

    /**
     * A count, or a negative error.
     *
     * @param of the array whose filled elements it counts
     */
    record Count(Primitive carrier, @Nullable Name of) implements Returns {}

    /** A value; the call cannot fail. */
    record Plain(TypeRef type) implements Returns {}

    default boolean canFail() {
        return this instanceof Status || this instanceof Count;
    }

    /** As a spec writes it after the arrow. */
    default String describe() {
        return switch (this) {
            case Nothing _ -> "nothing";
            case Status(Primitive carrier) -> carrier + " status";
            case Count count -> count.carrier() + " count" + (count.of() == null ? "" : " of " + count.of());
            case Plain(TypeRef type) -> type.toString();
        };
    }
}
