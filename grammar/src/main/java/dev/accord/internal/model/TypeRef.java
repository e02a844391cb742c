package dev.accord.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * A use of a type.
 *
 * @param length the size of a buffer, or the number of elements of an array
 * @param optional whether null is allowed
 */
public record TypeRef(Name name, @Nullable Expr length, boolean optional) {
    public boolean isArray() {
        return length != null && !name.text().equals(Builtin.BYTES.toString());
    }

    @Override
    public String toString() {
        return name + (length == null ? "" : "[" + length + "]") + (optional ? "?" : "");
    }
}
