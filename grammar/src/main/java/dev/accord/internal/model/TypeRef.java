package dev.accord.internal.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A use of a type.
 *
 * @param arguments the types for a generic handle's parameters
 * @param length the size of a buffer, or the number of elements of an array
 * @param optional whether null is allowed
 * @param cType what C has here, where the type alone does not say
 */
public record TypeRef(
        Name name,
        List<Name> arguments,
        @Nullable Expr length,
        boolean optional,
        @Nullable CType cType) {
    public TypeRef(Name name, @Nullable Expr length, boolean optional) {
        this(name, List.of(), length, optional, null);
    }

    /** The same, where null is not allowed. */
    public TypeRef required() {
        return new TypeRef(name, arguments, length, false, cType);
    }

    public boolean isArray() {
        return length != null && !name.text().equals(Builtin.BYTES.toString());
    }

    @Override
    public String toString() {
        return name
                + (arguments.isEmpty() ? "" : arguments.stream().map(Name::text).collect(joining(", ", "<", ">")))
                + (length == null ? "" : "[" + length + "]")
                + (optional ? "?" : "");
    }
}
