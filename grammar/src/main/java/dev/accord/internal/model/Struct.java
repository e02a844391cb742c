package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A C struct, passed by pointer. A spec may list only some of its fields, since offsets come from the headers.
 *
 * @param ownership set when only the library may allocate and free it
 */
public record Struct(
        String name,
        String doc,
        Span span,
        @Nullable Name since,
        @Nullable String cName,
        @Nullable Ownership ownership,
        List<Field> fields)
        implements DeclaredType {

    /** The functions that allocate and free a struct, with all that it points to. */
    public record Ownership(Name allocator, Name releaser) {}

    /** One field. */
    public record Field(
            String name, String doc, Span span, @Nullable Name since, TypeRef type) implements Element {}

    public Optional<Field> field(String field) {
        return fields.stream().filter(it -> it.name().equals(field)).findFirst();
    }
}
