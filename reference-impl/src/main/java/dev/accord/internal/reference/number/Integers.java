package dev.accord.internal.reference.number;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.util.function.BinaryOperator;

/** Integers of one size, which wrap around. */
public record Integers(int bytes, boolean signed) implements NumberType {
    public static BigInteger load(MemorySegment element, boolean signed) {
        byte[] bigEndian = new byte[(int) element.byteSize()];
        for (int i = 0; i < bigEndian.length; i++) {
            bigEndian[bigEndian.length - 1 - i] = element.get(JAVA_BYTE, i);
        }
        return signed ? new BigInteger(bigEndian) : new BigInteger(1, bigEndian);
    }

    private static void store(MemorySegment element, BigInteger value) {
        for (int i = 0; i < element.byteSize(); i++) {
            element.set(JAVA_BYTE, i, value.shiftRight(i * Byte.SIZE).byteValue());
        }
    }

    /** For an operation whose result has the same bits whether or not they are signed. */
    public static void combine(MemorySegment element, MemorySegment operand, BinaryOperator<BigInteger> operation) {
        store(element, operation.apply(load(element, false), load(operand, false)));
    }

    @Override
    public boolean isComplex() {
        return false;
    }

    @Override
    public void add(MemorySegment element, MemorySegment operand) {
        combine(element, operand, BigInteger::add);
    }

    @Override
    public void subtract(MemorySegment element, MemorySegment operand) {
        combine(element, operand, BigInteger::subtract);
    }

    @Override
    public void multiply(MemorySegment element, MemorySegment operand) {
        combine(element, operand, BigInteger::multiply);
    }

    @Override
    public double compare(MemorySegment left, MemorySegment right) {
        return load(left, signed).compareTo(load(right, signed));
    }

    @Override
    public boolean isTrue(MemorySegment element) {
        return load(element, false).signum() != 0;
    }

    @Override
    public void setTruth(MemorySegment element, boolean truth) {
        store(element, truth ? BigInteger.ONE : BigInteger.ZERO);
    }
}
