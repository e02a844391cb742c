package dev.accord.internal.conformance.natives;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.internal.conformance.script.Evaluator;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Real;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.LongStream;

/** Reads what a C provider gave into the seam's values. */
record Decoder(Api api, ShimLibrary library) {
    /** A struct in the library's own memory, and what it held when it was read. */
    record Origin(long address, Map<String, Value> fields) {}

    /** A value that fits in 64 bits: a number, a handle, or a pointer to something that the library owns. */
    Value value(Type type, long raw) {
        if (type.isScalar()) {
            return type instanceof Real
                    ? new Value.Real(Double.longBitsToDouble(raw))
                    : new Value.Int(library.toSpec(type, raw));
        }
        if (type instanceof Handle handle && library.size(handle) == Integer.BYTES) {
            // Where handles are ints, 0 is one like any other.
            return new Value.Handle(handle.name(), (long) (int) raw);
        }
        if (raw == 0) {
            return Value.NULL;
        }
        return switch (type) {
            case Handle handle -> new Value.Handle(handle.name(), raw);
            case Callback _ -> library.callbacks().known(raw);
            case Struct struct -> {
                Map<String, Value> fields = fields(struct, raw, false);
                yield new Value.Struct(fields, new Origin(raw, fields));
            }
            default ->
                type == Builtin.STRING
                        ? new Value.Text(Raw.string(raw))
                        : new Value.Memory(MemorySegment.ofAddress(raw));
        };
    }

    /** A value that lies in memory, where a struct is itself and not a pointer. */
    Value stored(Type type, long address) {
        return stored(type, address, false);
    }

    /** One member of a view, of which a call has filled some bytes. A flexible array takes all that are left. */
    Value member(Struct.Field member, long address, long filled) {
        Value value = stored(api.type(member.type()), address);
        if (api.type(member.type()) instanceof Struct struct && !struct.fields().isEmpty()) {
            Struct.Field last = struct.fields().getLast();
            Position at =
                    library.position(struct, last).filter(it -> it.width() == 0).orElse(null);
            if (at != null) {
                MemorySegment rest =
                        MemorySegment.ofAddress(address + at.offset()).reinterpret(Math.max(0, filled - at.offset()));
                value = value.asStruct()
                        .with(last.name(), new Value.Memory(MemorySegment.ofArray(rest.toArray(JAVA_BYTE))));
            }
        }
        return new Value.Struct(Map.of(member.name(), value), null);
    }

    Value array(Type type, long address, long count) {
        return new Value.Items(LongStream.range(0, count)
                .mapToObj(i -> stored(type, address + i * library.size(type)))
                .toList());
    }

    private Value stored(Type type, long address, boolean inUnion) {
        return type instanceof Struct struct
                ? new Value.Struct(fields(struct, address, inUnion), null)
                : value(type, Raw.load(type, address, (int) library.size(type)));
    }

    /** Nothing says which member of a union is live, so no pointer in one is followed. */
    private Map<String, Value> fields(Struct struct, long address, boolean outerUnion) {
        boolean inUnion = outerUnion || struct.union();
        Map<String, Value> fields = new LinkedHashMap<>();
        // A pointer's length may be in a later field.
        for (Struct.Field field : struct.fields().stream()
                .sorted(Comparator.comparing(it -> it.type().length() != null))
                .toList()) {
            Type type = api.type(field.type());
            boolean followed = type == Builtin.STRING
                    || (field.type().optional()
                            && (type instanceof Struct || field.type().length() != null));
            if (!(inUnion && followed)) {
                library.position(struct, field)
                        .ifPresent(at -> fields.put(field.name(), field(field, type, at, address, fields, inUnion)));
            }
        }
        return fields;
    }

    private Value field(
            Struct.Field field, Type type, Position at, long struct, Map<String, Value> siblings, boolean inUnion) {
        Expr length = field.type().length();
        if (length == null) {
            return type instanceof Struct && !field.type().optional()
                    ? stored(type, struct + at.offset(), inUnion)
                    : value(type, at.load(type, struct));
        }
        long start = field.type().optional() ? at.load(Builtin.POINTER, struct) : struct + at.offset();
        long count = field.type().optional()
                ? new Evaluator(api, siblings).evaluate(length).asLong()
                : Math.min(field.fixedLength(), at.width() / library.size(type));
        if (start == 0 || type != Builtin.BYTES) {
            return start == 0 ? Value.NULL : array(type, start, count);
        }
        MemorySegment bytes = MemorySegment.ofAddress(start).reinterpret(count);
        return new Value.Memory(field.type().optional() ? bytes : MemorySegment.ofArray(bytes.toArray(JAVA_BYTE)));
    }
}
