package dev.accord.internal.generator.java;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Real;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;

/** Where C puts the fields of a struct on a 64-bit system, given that the spec lists them all and none is a bit-field. */
public record CLayout(Api api) {
    private static final int POINTER = 8;

    public long offset(Struct struct, Struct.Field wanted) {
        long offset = 0;
        for (Struct.Field field : struct.fields()) {
            offset = roundUp(offset, alignment(field));
            if (field.name().equals(wanted.name())) {
                break;
            }
            offset += struct.union() ? 0 : size(field);
        }
        return offset;
    }

    public long size(Struct struct) {
        long end = 0;
        for (Struct.Field field : struct.fields()) {
            end = struct.union() ? Math.max(end, size(field)) : roundUp(end, alignment(field)) + size(field);
        }
        return roundUp(end, alignment(struct));
    }

    public long size(Struct.Field field) {
        Type type = api.type(field.type());
        if (field.type().optional()) {
            return POINTER;
        }
        long element = type instanceof Struct inner ? size(inner) : alignment(type);
        return field.type().length() == null ? element : element * field.fixedLength();
    }

    /** Whether it has only whole integers and bare pointers, and no version has taken one away. */
    public boolean isFlat(Struct struct) {
        return !struct.union()
                && !struct.fields().isEmpty()
                && struct.fields().stream().allMatch(this::isFlat);
    }

    private boolean isFlat(Struct.Field field) {
        Type type = api.type(field.type());
        boolean integer = type.carrier() != null
                && type.carrier() != Primitive.BOOL
                && !(type instanceof Real)
                && !field.type().optional();
        return field.type().length() == null
                && field.bits() == 0
                && field.history().removed() == null
                && (integer || (type == Builtin.POINTER && field.type().optional()));
    }

    private long alignment(Struct.Field field) {
        return field.type().optional() ? POINTER : alignment(api.type(field.type()));
    }

    private long alignment(Type type) {
        return switch (type) {
            case Struct struct ->
                struct.fields().stream().mapToLong(this::alignment).max().orElse(1);
            case Real real -> real == Real.F32 ? Float.BYTES : Double.BYTES;
            default -> {
                Primitive carrier = type.carrier();
                yield carrier != null ? Math.max(1, carrier.bits() / Byte.SIZE) : type == Builtin.BYTES ? 1 : POINTER;
            }
        };
    }

    private static long roundUp(long offset, long alignment) {
        return Math.ceilDiv(offset, alignment) * alignment;
    }
}
