package dev.accord.internal.reference.number;

import dev.accord.fabric.Datatype;
import java.util.Map;

/** The datatypes that have arithmetic. */
final class NumberTypes {
    static final Map<Datatype, NumberType> ALL = Map.ofEntries(
            integer(Datatype.INT8, true),
            integer(Datatype.UINT8, false),
            integer(Datatype.INT16, true),
            integer(Datatype.UINT16, false),
            integer(Datatype.INT32, true),
            integer(Datatype.UINT32, false),
            integer(Datatype.INT64, true),
            integer(Datatype.UINT64, false),
            integer(Datatype.INT128, true),
            integer(Datatype.UINT128, false),
            real(Datatype.FLOAT8_E4M3, FloatFormat.E4M3),
            real(Datatype.FLOAT8_E5M2, FloatFormat.E5M2),
            real(Datatype.FLOAT16, FloatFormat.HALF),
            real(Datatype.BFLOAT16, FloatFormat.BRAIN),
            real(Datatype.FLOAT, FloatFormat.SINGLE),
            real(Datatype.DOUBLE, FloatFormat.DOUBLE),
            longReal(Datatype.LONG_DOUBLE),
            real(Datatype.FLOAT_COMPLEX, FloatFormat.SINGLE),
            real(Datatype.DOUBLE_COMPLEX, FloatFormat.DOUBLE),
            longReal(Datatype.LONG_DOUBLE_COMPLEX));

    private NumberTypes() {}

    private static Map.Entry<Datatype, NumberType> integer(Datatype type, boolean signed) {
        return Map.entry(type, new Integers(Widths.of(type.value()), signed));
    }

    private static Map.Entry<Datatype, NumberType> real(Datatype type, FloatFormat format) {
        return Map.entry(
                type,
                new Reals<ShortReal>(
                        Widths.of(type.value()),
                        format.bytes(),
                        (memory, at) -> ShortReal.read(format, memory, at),
                        new ShortReal(1, format)));
    }

    private static Map.Entry<Datatype, NumberType> longReal(Datatype type) {
        return Map.entry(
                type,
                new Reals<LongDouble>(Widths.of(type.value()), LongDouble.BYTES, LongDouble::read, LongDouble.ONE));
    }
}
