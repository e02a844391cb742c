package dev.accord.internal.model;

import org.jspecify.annotations.Nullable;

/** What a {@link TypeRef} names. */
public sealed interface Type permits Primitive, Builtin, DeclaredType {
    /** The integer that carries this type's values, or null when it is not an integer. */
    default @Nullable Primitive carrier() {
        return null;
    }
}
