package dev.accord.internal.model;

import org.jspecify.annotations.Nullable;

/** What a {@link TypeRef} names. */
public sealed interface Type permits Primitive, Real, Builtin, DeclaredType {
    /** Whether it is a number of some kind, which is never null and is zero by default. */
    default boolean isScalar() {
        return carrier() != null || this instanceof Real;
    }
    /** The integer that carries this type's values, or null when it is not an integer. */
    default @Nullable Primitive carrier() {
        return null;
    }
}
