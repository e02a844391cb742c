package dev.accord.internal.conformance.natives;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads what a C provider gave into the seam's values. */
record Decoder(Api api, ShimLibrary library) {
    /** A struct in the library's own memory, and what it held when it was read. */
    record Origin(long address, Map<String, Value> fields) {}

    /** A value that fits in 64 bits: an integer, a handle, or a pointer to something that the library owns. */
    Value value(Type type, long raw) {
        if (type.carrier() != null) {
            return new Value.Int(library.toSpec(type, raw));
        }
        if (raw == 0) {
            return Value.NULL;
        }
        return switch (type) {
            case Handle handle -> new Value.Handle(handle.name(), raw);
            case Struct struct -> {
                Map<String, Value> fields = fields(struct, raw);
                yield new Value.Struct(fields, new Origin(raw, fields));
            }
            default ->
                type == Builtin.STRING
                        ? new Value.Text(Raw.string(raw))
                        : new Value.Memory(MemorySegment.ofAddress(raw));
        };
    }

    /** An integer or a struct in the caller's memory. */
    Value stored(Type type, long address) {
        return type instanceof Struct struct
                ? new Value.Struct(fields(struct, address), null)
                : value(type, Raw.read(address, (int) library.size(type)));
    }

    private Map<String, Value> fields(Struct struct, long address) {
        Map<String, Value> fields = new LinkedHashMap<>();
        for (Struct.Field field : struct.fields()) {
            library.position(struct, field)
                    .ifPresent(at -> fields.put(
                            field.name(), value(api.type(field.type()), Raw.read(address + at.offset(), at.width()))));
        }
        return fields;
    }
}
