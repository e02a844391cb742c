package dev.accord.internal.reference.number;

import java.lang.foreign.MemorySegment;

/**
 * Floating-point numbers of one format, or complex ones.
 *
 * @param width the bytes of each part
 */
record Reals<T extends Real<T>>(int bytes, int width, Reader<T> reader, T one) implements NumberType {
    interface Reader<T> {
        T read(MemorySegment memory, long at);
    }

    @Override
    public boolean isComplex() {
        return bytes > width;
    }

    @Override
    public void add(MemorySegment element, MemorySegment operand) {
        for (long at = 0; at < bytes; at += width) {
            reader.read(element, at).plus(reader.read(operand, at)).write(element, at);
        }
    }

    @Override
    public void subtract(MemorySegment element, MemorySegment operand) {
        for (long at = 0; at < bytes; at += width) {
            reader.read(element, at).plus(reader.read(operand, at).negated()).write(element, at);
        }
    }

    @Override
    public void multiply(MemorySegment element, MemorySegment operand) {
        T a = reader.read(element, 0);
        T c = reader.read(operand, 0);
        if (isComplex()) {
            T b = reader.read(element, width);
            T d = reader.read(operand, width);
            a.times(c).plus(b.times(d).negated()).write(element, 0);
            a.times(d).plus(b.times(c)).write(element, width);
        } else {
            a.times(c).write(element, 0);
        }
    }

    @Override
    public double compare(MemorySegment left, MemorySegment right) {
        return isComplex() && reader.read(left, width).compare(reader.read(right, width)) != 0
                ? Double.NaN
                : reader.read(left, 0).compare(reader.read(right, 0));
    }

    @Override
    public boolean isTrue(MemorySegment element) {
        return !reader.read(element, 0).isZero()
                || (isComplex() && !reader.read(element, width).isZero());
    }

    @Override
    public void setTruth(MemorySegment element, boolean truth) {
        element.fill((byte) 0);
        if (truth) {
            one.write(element, 0);
        }
    }
}
