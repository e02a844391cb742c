package dev.accord.internal.conformance.kernel;

import dev.accord.kernel.LongArray;

/** Calls each of the JDK's exact methods that a kernel may, for {@link Language}. */
// What Error Prone warns of is what these are here to try.
@SuppressWarnings({"CompareToZero", "LongDoubleConversion", "LongFloatConversion", "OperatorPrecedence"})
final class JdkMethods {
    private JdkMethods() {}

    static void fill(int i, LongArray in, LongArray out) {
        long wide = in.get(i);
        long other = in.get((i * 7L + 3) % in.length()) | 1;
        int a = (int) wide;
        int b = (int) other;
        float f = Float.intBitsToFloat(a);
        double d = Double.longBitsToDouble(wide);
        out.set(0, i, wide / other + 3 * (wide % other) + 5L * (a / b) + 7L * (a % b) + wide / -1 + a % -1);
        out.set(
                1,
                i,
                Math.floorDiv(wide, other)
                        + 3 * Math.floorMod(wide, other)
                        + 5 * Math.ceilDiv(wide, other)
                        + Math.floorMod(wide, b));
        out.set(2, i, Math.floorDiv(a, b) + 3L * Math.floorMod(a, b) + 5L * Math.ceilDiv(a, b));
        out.set(
                3,
                i,
                Long.divideUnsigned(wide, other)
                        + 3 * Long.remainderUnsigned(wide, other)
                        + Long.compareUnsigned(wide, other));
        out.set(
                4,
                i,
                Integer.toUnsignedLong(Integer.divideUnsigned(a, b))
                        + 3L * Integer.remainderUnsigned(a, b)
                        + Integer.compareUnsigned(a, b));
        out.set(
                5,
                i,
                Byte.toUnsignedInt((byte) a)
                        + Short.toUnsignedLong((short) a)
                        + Byte.toUnsignedLong((byte) b)
                        + Short.toUnsignedInt((short) b));
        out.set(6, i, Math.multiplyHigh(wide, other) + 3 * Math.unsignedMultiplyHigh(wide, other));
        out.set(
                7,
                i,
                Long.bitCount(wide)
                        + 100 * Long.numberOfLeadingZeros(wide)
                        + 10_000 * Long.numberOfTrailingZeros(wide)
                        + Long.highestOneBit(wide)
                        - 3 * Long.lowestOneBit(wide));
        out.set(
                8,
                i,
                Integer.bitCount(a)
                        + 100 * Integer.numberOfLeadingZeros(a)
                        + 10_000 * Integer.numberOfTrailingZeros(a)
                        + Integer.highestOneBit(a)
                        - 3L * Integer.lowestOneBit(a));
        out.set(
                9,
                i,
                Long.rotateLeft(wide, b)
                        + 3 * Long.rotateRight(other, a)
                        + Integer.rotateLeft(b, a)
                        + 5L * Integer.rotateRight(a, b));
        out.set(
                10,
                i,
                Long.signum(wide) + 3 * Integer.signum(a) + 9 * Long.compare(wide, other) + 27 * Integer.compare(a, b));
        out.set(11, i, Math.round(d) + 3L * Math.round(f) + 5L * Math.round(a / 2f) + 7 * Math.round(a / 2.0));
        out.set(12, i, Double.compare(d, -d) + 3 * Float.compare(f, 0f) + 9 * Float.compare(f, Float.NaN));
        out.set(
                13,
                i,
                (Double.isNaN(d) ? 1 : 0)
                        + (Double.isInfinite(d) ? 2 : 0)
                        + (Double.isFinite(d) ? 4 : 0)
                        + (Float.isNaN(f) ? 8 : 0)
                        + (Float.isInfinite(f) ? 16 : 0)
                        + (Float.isFinite(f) ? 32 : 0));
        out.set(14, i, Double.doubleToLongBits(Math.min(d, -d)) + 3 * Double.doubleToLongBits(Math.max(0, d)));
        out.set(15, i, Float.floatToIntBits(Math.min(0, f)) + 3L * Float.floatToIntBits(Math.max(f, -f)));
        out.set(16, i, Float.floatToIntBits((float) Math.sqrt(f)) + Float.floatToIntBits((float) Math.sqrt(wide)));
        out.set(
                17,
                i,
                Double.doubleToLongBits(Math.toRadians(d)) + Double.doubleToLongBits(Math.toDegrees(Math.PI * a)));
        out.set(
                18,
                i,
                Double.doubleToLongBits(Math.copySign(Math.signum(d), b))
                        + Float.floatToIntBits(Math.copySign(Math.signum(f), b)));
        // A fused product would leave its rounding error here.
        double third = a / 3.0;
        out.set(19, i, Double.doubleToRawLongBits(third * 3.0 - a) + Float.floatToRawIntBits(a / 3f * 3f - a));
        out.set(20, i, Double.doubleToLongBits(Math.fma(third, 3, -a)) + Float.floatToIntBits(Math.fma(a / 3f, 3, -a)));
        out.set(21, i, Double.doubleToLongBits(Math.pow(Math.signum(b), Double.isFinite(d) ? 2 : d)));
        out.set(
                22,
                i,
                Math.clamp(wide, -9, 99)
                        + 3 * Math.clamp(wide, -9L, 1L << 40)
                        + Float.floatToIntBits(Math.clamp(f, -0f, 1f))
                        + Double.doubleToLongBits(Math.clamp(d, -1, 0)));
        out.set(
                23,
                i,
                Math.addExact(a / 2, b / 2)
                        + 3L * Math.subtractExact(a / 2, b / 2)
                        + 5L * Math.multiplyExact((short) a, (short) b)
                        + Math.addExact(wide / 2, other / 2)
                        + 3 * Math.subtractExact(wide / 2, other / 2)
                        + 5 * Math.multiplyExact((long) a, b)
                        + Math.toIntExact(wide >> 32));
    }
}
