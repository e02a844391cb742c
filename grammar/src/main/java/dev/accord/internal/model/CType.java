package dev.accord.internal.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A C type. Its {@code toString} spells it as a cast does, and {@link #parse} reads that. */
public sealed interface CType {
    /** One of C's own types, a typedef's name, or a tag with its keyword. */
    record Named(String name) implements CType {
        public static final Named VOID = new Named("void");

        @Override
        public String toString() {
            return name;
        }
    }

    /** A type that cannot be written through. */
    record Const(CType type) implements CType {
        @Override
        public String toString() {
            return declare("");
        }
    }

    record Pointer(CType target) implements CType {
        @Override
        public String toString() {
            return declare("");
        }
    }

    /** An array; its length is negative where none is stated. */
    record Array(CType element, long length) implements CType {
        @Override
        public String toString() {
            return declare("");
        }
    }

    /** A function's type. */
    record Signature(CType result, List<CType> parameters, boolean variadic) implements CType {
        @Override
        public String toString() {
            return declare("");
        }
    }

    /** Empty if the text is no C type. {@code volatile} and {@code restrict} are dropped. */
    static Optional<CType> parse(String text) {
        return CTypeParser.parse(text);
    }

    /** The type without its own {@code const}. */
    default CType unqualified() {
        return this instanceof Const(CType type) ? type.unqualified() : this;
    }

    /** The declaration of a name as this type. */
    default String declare(String name) {
        return switch (this) {
            case Named(String type) -> name.isEmpty() || name.startsWith("[") ? type + name : type + " " + name;
            case Const(Pointer pointer) -> pointer.declare(("const " + name).strip());
            case Const(CType type) -> "const " + type.declare(name);
            case Pointer(CType target) ->
                target.declare(target instanceof Array || target instanceof Signature ? "(*" + name + ")" : "*" + name);
            case Array(CType element, long length) -> element.declare(name + (length < 0 ? "[]" : "[" + length + "]"));
            case Signature(CType result, List<CType> parameters, boolean variadic) ->
                result.declare(name
                        + Stream.concat(parameters.stream(), variadic ? Stream.of("...") : Stream.empty())
                                .map(Object::toString)
                                .collect(joining(", ", "(", parameters.isEmpty() && !variadic ? "void)" : ")")));
        };
    }
}
