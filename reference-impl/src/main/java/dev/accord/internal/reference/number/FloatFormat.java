package dev.accord.internal.reference.number;

import java.math.BigDecimal;
import java.math.BigInteger;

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

    double decode(BigInteger bits) {
        int biased = bits.shiftRight(fraction).intValue() & top();
        BigInteger tail = bits.mod(BigInteger.ONE.shiftLeft(fraction));
        double magnitude;
        if (biased == top() && (!equals(E4M3) || tail.bitCount() == fraction)) {
            magnitude = tail.signum() == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        } else {
            magnitude = Math.scalb(
                    (biased == 0 ? tail : tail.setBit(fraction)).doubleValue(),
                    Math.max(biased, 1) - bias() - fraction);
        }
        return bits.testBit(fraction + exponent) ? -magnitude : magnitude;
    }

    /** Rounds to the nearest, and a tie to the even one. */
    BigInteger encode(double value) {
        BigInteger infinity = BigInteger.valueOf(top()).shiftLeft(fraction);
        BigInteger notANumber = infinity.add(BigInteger.ONE.shiftLeft(fraction)).subtract(BigInteger.ONE);
        // E4M3 has no infinity, and uses its top exponent for numbers too.
        BigInteger overflow = equals(E4M3) ? notANumber : infinity;
        BigInteger bits = Double.isNaN(value)
                ? notANumber
                : Double.isInfinite(value) ? overflow : finite(Math.abs(value)).min(overflow);
        return Double.doubleToRawLongBits(value) < 0 ? bits.setBit(fraction + exponent) : bits;
    }

    private BigInteger finite(double magnitude) {
        if (magnitude == 0) {
            return BigInteger.ZERO;
        }
        int power = magnitude < Double.MIN_NORMAL
                ? Math.getExponent(Math.scalb(magnitude, 64)) - 64
                : Math.getExponent(magnitude);
        int biased = Math.max(1, power + bias());
        BigInteger significand =
                new BigDecimal(Math.rint(Math.scalb(magnitude, fraction + bias() - biased))).toBigInteger();
        // The leading one, and any carry out of the rounding, add to the exponent.
        return BigInteger.valueOf(biased - 1L).shiftLeft(fraction).add(significand);
    }

    private int top() {
        return (1 << exponent) - 1;
    }

    private int bias() {
        return top() / 2;
    }
}
