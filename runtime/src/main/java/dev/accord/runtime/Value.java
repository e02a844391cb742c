package dev.accord.runtime;

import java.lang.foreign.MemorySegment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An argument or a result at the seam. Enums and flags are integers, with the values that the spec gives them. */
public sealed interface Value {
    Value NULL = new Null();

    /** A null pointer, or an integer that was left at zero. */
    final class Null implements Value {
        private Null() {}

        @Override
        public String toString() {
            return "Null";
        }
    }

    /** An integer of any width. */
    record Int(long value) implements Value {}

    /** A floating-point number of either width. */
    record Real(double value) implements Value {}

    /** A function of the caller's, which is invoked under its type's name. */
    record Callback(Invoker invoker) implements Value {}

    /** A Java object that only passes through: a kernel, or the value of a generic. */
    record Opaque(Object value) implements Value {}

    /** A string. */
    record Text(String value) implements Value {}

    /** A buffer, or an opaque pointer. */
    record Memory(MemorySegment segment) implements Value {}

    /** An object of the provider's. Only that provider knows what the token is. */
    record Handle(String type, Object token) implements Value {}

    /** An array. */
    record Items(List<Value> values) implements Value {}

    /**
     * A struct. A field that is absent is zero.
     *
     * @param origin what the provider made this from, by which it knows its own struct when it is handed back
     */
    record Struct(Map<String, Value> fields, @Nullable Object origin) implements Value {
        public Value field(String name) {
            return fields.getOrDefault(name, NULL);
        }

        /** A struct of the same origin that differs in one field. */
        public Struct with(String name, Value value) {
            Map<String, Value> changed = new LinkedHashMap<>(fields);
            changed.put(name, value);
            return new Struct(changed, origin);
        }
    }

    default boolean isNull() {
        return this instanceof Null;
    }

    default long asLong() {
        return isNull() ? 0 : as(Int.class).value();
    }

    default double asDouble() {
        return this instanceof Real real ? real.value() : (double) asLong();
    }

    default Invoker asCallback() {
        return as(Callback.class).invoker();
    }

    default Object asObject() {
        return as(Opaque.class).value();
    }

    default String asText() {
        return as(Text.class).value();
    }

    default MemorySegment asMemory() {
        return isNull() ? MemorySegment.NULL : as(Memory.class).segment();
    }

    default Handle asHandle() {
        return as(Handle.class);
    }

    default Struct asStruct() {
        return isNull() ? new Struct(Map.of(), null) : as(Struct.class);
    }

    default List<Value> asItems() {
        return isNull() ? List.of() : as(Items.class).values();
    }

    private <V extends Value> V as(Class<V> kind) {
        if (!kind.isInstance(this)) {
            throw new IllegalArgumentException(
                    "expected " + kind.getSimpleName() + ", was " + getClass().getSimpleName());
        }
        return kind.cast(this);
    }
}
