package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A C struct or union. A spec may list only some of its fields, since offsets come from the headers.
 *
 * @param ownership set when only the library may allocate and free it
 * @param initializer the C macro that gives a struct its fields' initial values
 * @param layout stated only where the spec lists every field, with its offset
 */
public record Struct(
        String name,
        String doc,
        Span span,
        History history,
        boolean union,
        @Nullable String cName,
        @Nullable Ownership ownership,
        @Nullable String initializer,
        @Nullable Layout layout,
        List<Field> fields)
        implements DeclaredType {
    /** A struct's size and alignment, in bytes. */
    public record Layout(long size, long align) {}

    /** The functions that allocate and free a struct, with all that it points to. */
    public record Ownership(Name allocator, Name releaser) {}

    /**
     * One field. With a {@code ?} it is a pointer; without one, a struct or an array lies inside its owner.
     *
     * @param bits the width of a bit-field, or 0
     * @param initial what it holds in a new struct, where that is not zero
     * @param holdsSize whether it holds the size of its struct
     * @param offset in bits, or -1 where none is stated
     */
    public record Field(
            String name,
            String doc,
            Span span,
            History history,
            TypeRef type,
            int bits,
            @Nullable Expr initial,
            boolean holdsSize,
            long offset)
            implements Element {
        public Field(Name name, TypeRef type) {
            this(name.text(), "", name.span(), History.NONE, type, 0, null, false, -1);
        }
        /** Whether it is an array that runs on past its struct's end. */
        public boolean isFlexible() {
            return type.cType() instanceof CType.Array array && array.length() < 0;
        }

        /** The length of an array or a buffer that lies inside the struct, or 0. */
        public long fixedLength() {
            return type.optional()
                    ? 0
                    : type.length() instanceof Expr.Int it
                            ? it.value()
                            : type.length() instanceof Expr.Symbol it ? it.value() : 0;
        }
    }

    /** Whether it is a union that C does not declare: the things that a {@code void *} may point at. */
    public boolean isView() {
        return union && "void".equals(cName);
    }

    public Struct withFields(List<Field> others) {
        return new Struct(name, doc, span, history, union, cName, ownership, initializer, layout, others);
    }

    public Optional<Field> field(String field) {
        return fields.stream().filter(it -> it.name().equals(field)).findFirst();
    }
}
