package dev.accord.internal.reference.number;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.math.BigInteger;

/**
 * A C {@code long double} with all its bits: on x86-64 the x87 format, and elsewhere IEEE 754's longest. Each result is
 * rounded to the nearest, and a tie to the even one.
 *
 * @param significand with the sign, and times 2 to the power of {@code scale} the value; 0 if it is not finite
 * @param rough a zero, an infinity or NaN as itself, and any other number as 1 with its sign
 */
record LongDouble(BigInteger significand, int scale, double rough) implements Real<LongDouble> {
    static final int BYTES = 16;

    private static final boolean X87 = System.getProperty("os.arch").matches("amd64|x86_64");
    private static final int PRECISION = X87 ? 64 : 113;
    private static final int TOP = 0x7FFF;
    private static final int LEAST_SCALE = 1 - TOP / 2 - (PRECISION - 1);
    private static final long HEAD = X87 ? 8 : 14;

    static final LongDouble ONE = rounded(BigInteger.ONE, 0);

    static LongDouble read(MemorySegment memory, long at) {
        int head = memory.get(JAVA_SHORT_UNALIGNED, at + HEAD);
        int biased = head & TOP;
        double sign = head < 0 ? -1 : 1;
        BigInteger bits = BigInteger.ZERO;
        for (long i = HEAD - 1; i >= 0; i--) {
            bits = bits.shiftLeft(Byte.SIZE).or(BigInteger.valueOf(Byte.toUnsignedInt(memory.get(JAVA_BYTE, at + i))));
        }
        if (biased == TOP) {
            return special(bits.clearBit(PRECISION - 1).signum() == 0 ? sign * Double.POSITIVE_INFINITY : Double.NaN);
        }
        bits = biased == 0 || X87 ? bits : bits.setBit(PRECISION - 1);
        return bits.signum() == 0
                ? special(sign * 0.0)
                : new LongDouble(head < 0 ? bits.negate() : bits, LEAST_SCALE + Math.max(biased, 1) - 1, sign);
    }

    /** Leaves the padding as it is. */
    @Override
    public void write(MemorySegment memory, long at) {
        BigInteger bits = significand.abs();
        int biased = bits.bitLength() < PRECISION ? 0 : scale - LEAST_SCALE + 1;
        if (!Double.isFinite(rough)) {
            bits = Double.isNaN(rough) ? bits.setBit(PRECISION - 2) : bits;
            bits = bits.setBit(PRECISION - 1);
            biased = TOP;
        }
        for (int i = 0; i < HEAD; i++) {
            memory.set(JAVA_BYTE, at + i, bits.shiftRight(i * Byte.SIZE).byteValue());
        }
        memory.set(JAVA_SHORT_UNALIGNED, at + HEAD, (short) (Math.copySign(1, rough) < 0 ? biased | ~TOP : biased));
    }

    @Override
    public LongDouble plus(LongDouble other) {
        if (isOrdinary() && other.isOrdinary()) {
            return rounded(exactSum(other), Math.min(scale, other.scale));
        }
        return rough == 0 && other.isOrdinary()
                ? other
                : other.rough == 0 && isOrdinary() ? this : special(rough + other.rough);
    }

    @Override
    public LongDouble negated() {
        return new LongDouble(significand.negate(), scale, -rough);
    }

    @Override
    public LongDouble times(LongDouble other) {
        return isOrdinary() && other.isOrdinary()
                ? rounded(significand.multiply(other.significand), scale + other.scale)
                : special(rough * other.rough);
    }

    @Override
    public double compare(LongDouble other) {
        if (isOrdinary() && other.isOrdinary()) {
            return exactSum(other.negated()).signum();
        }
        return rough == other.rough ? 0 : rough - other.rough;
    }

    @Override
    public boolean isZero() {
        return rough == 0;
    }

    private boolean isOrdinary() {
        return significand.signum() != 0;
    }

    /** At the less of the two scales. */
    private BigInteger exactSum(LongDouble other) {
        int least = Math.min(scale, other.scale);
        return significand.shiftLeft(scale - least).add(other.significand.shiftLeft(other.scale - least));
    }

    private static LongDouble special(double value) {
        return new LongDouble(BigInteger.ZERO, 0, value);
    }

    private static LongDouble rounded(BigInteger exact, int scale) {
        double sign = exact.signum() < 0 ? -1 : 1;
        BigInteger all = exact.abs();
        int dropped = Math.max(all.bitLength() - PRECISION, LEAST_SCALE - scale);
        BigInteger kept = all.shiftRight(dropped);
        if (dropped > 0 && all.testBit(dropped - 1) && (kept.testBit(0) || all.getLowestSetBit() < dropped - 1)) {
            kept = kept.add(BigInteger.ONE);
        }
        int carry = Math.max(kept.bitLength() - PRECISION, 0);
        int result = scale + dropped + carry;
        if (kept.signum() == 0) {
            return special(sign * 0.0);
        }
        if (result - LEAST_SCALE + 1 >= TOP) {
            return special(sign * Double.POSITIVE_INFINITY);
        }
        return new LongDouble(sign < 0 ? kept.shiftRight(carry).negate() : kept.shiftRight(carry), result, sign);
    }
}
