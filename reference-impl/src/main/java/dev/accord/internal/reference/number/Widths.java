package dev.accord.internal.reference.number;

import dev.accord.fabric.Datatype;
import java.util.stream.Stream;

/** The sizes of the types that atomics take. */
public final class Widths {
    private static final int[] BYTES = new int[32];

    static {
        put(1, Datatype.INT8, Datatype.UINT8, Datatype.FLOAT8_E4M3, Datatype.FLOAT8_E5M2);
        put(2, Datatype.INT16, Datatype.UINT16, Datatype.FLOAT16, Datatype.BFLOAT16);
        put(4, Datatype.INT32, Datatype.UINT32, Datatype.FLOAT);
        put(8, Datatype.INT64, Datatype.UINT64, Datatype.DOUBLE, Datatype.FLOAT_COMPLEX);
        put(16, Datatype.INT128, Datatype.UINT128, Datatype.LONG_DOUBLE, Datatype.DOUBLE_COMPLEX);
        put(32, Datatype.LONG_DOUBLE_COMPLEX);
    }

    private Widths() {}

    /** By a type's value; 0 if there is no such type. */
    public static int of(long datatype) {
        return datatype >= 0 && datatype < BYTES.length ? BYTES[(int) datatype] : 0;
    }

    private static void put(int bytes, Datatype... types) {
        Stream.of(types).forEach(it -> BYTES[(int) it.value()] = bytes);
    }
}
