package dev.accord.internal.reference.number;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;

/**
 * A binary floating-point format, converted to and from {@code double}.
 *
 * @param fraction the bits after the point
 */
record FloatFormat(int exponent, int fraction) {
    static final FloatFormat E4M3 = new FloatFormat(4, 3);
    static final FloatFormat E5M2 = new FloatFormat(5, 2);
    static final FloatFormat HALF = new FloatFormat(5, 10);
    static final FloatFormat BRAIN = new FloatFormat(8, 7);
    static final FloatFormat SINGLE = new FloatFormat(8, 23);
    static final FloatFormat DOUBLE = new FloatFormat(11, 52);

    int bytes() {
        return (1 + exponent + fraction) / Byte.SIZE;
    }

    double read(MemorySegment memory, long at) {
        return switch (bytes()) {
            case Double.BYTES -> memory.get(JAVA_DOUBLE_UNALIGNED, at);
            case Float.BYTES -> memory.get(JAVA_FLOAT_UNALIGNED, at);
            case Short.BYTES -> decode(memory.get(JAVA_SHORT_UNALIGNED, at));
            default -> decode(memory.get(JAVA_BYTE, at));
        };
    }

    /** Rounds to the nearest, and a tie to the even one. */
    void write(MemorySegment memory, long at, double value) {
        switch (bytes()) {
            case Double.BYTES -> memory.set(JAVA_DOUBLE_UNALIGNED, at, value);
            case Float.BYTES -> memory.set(JAVA_FLOAT_UNALIGNED, at, (float) value);
            case Short.BYTES -> memory.set(JAVA_SHORT_UNALIGNED, at, (short) encode(value));
            default -> memory.set(JAVA_BYTE, at, (byte) encode(value));
        }
    }

    private double decode(int bits) {
        int unsigned = bits & notANumber();
        int biased = unsigned >> fraction;
        int tail = unsigned - (biased << fraction);
        double magnitude;
        if (unsigned >= overflow()) {
            magnitude = tail == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        } else {
            int significand = biased == 0 ? tail : tail | (1 << fraction);
            magnitude = Math.scalb((double) significand, Math.max(biased, 1) - bias() - fraction);
        }
        return (bits & sign()) == 0 ? magnitude : -magnitude;
    }

    private int encode(double value) {
        double magnitude = Math.abs(value);
        int biased = Math.max(1, Math.getExponent(magnitude) + bias());
        double significand = Math.rint(Math.scalb(magnitude, fraction + bias() - biased));
        // The leading one, and any carry out of the rounding, add to the exponent.
        int bits = Double.isNaN(value)
                ? notANumber()
                : (int) Math.min(((biased - 1) << fraction) + significand, overflow());
        return Double.doubleToRawLongBits(value) < 0 ? bits | sign() : bits;
    }

    private int sign() {
        return 1 << (exponent + fraction);
    }

    private int notANumber() {
        return sign() - 1;
    }

    /** The least bits that are no finite number. E4M3 has no infinity, and uses its top exponent for numbers too. */
    private int overflow() {
        return equals(E4M3) ? notANumber() : sign() - (1 << fraction);
    }

    private int bias() {
        return (1 << (exponent - 1)) - 1;
    }
}
