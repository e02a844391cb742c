package dev.accord.internal.reference.number;

import java.lang.foreign.MemorySegment;

/** A number whose format is no longer than a {@code double}'s. It is rounded to that format when it is written. */
record ShortReal(double value, FloatFormat format) implements Real<ShortReal> {
    static ShortReal read(FloatFormat format, MemorySegment memory, long at) {
        return new ShortReal(format.read(memory, at), format);
    }

    @Override
    public ShortReal plus(ShortReal other) {
        return new ShortReal(value + other.value, format);
    }

    /** C rounds the products within a complex one, and floats are the only shorter parts that those have. */
    @Override
    public ShortReal times(ShortReal other) {
        double product = value * other.value;
        return new ShortReal(format.equals(FloatFormat.SINGLE) ? (float) product : product, format);
    }

    @Override
    public ShortReal negated() {
        return new ShortReal(-value, format);
    }

    @Override
    public double compare(ShortReal other) {
        return value == other.value ? 0 : value - other.value;
    }

    @Override
    public boolean isZero() {
        return value == 0;
    }

    @Override
    public void write(MemorySegment memory, long at) {
        format.write(memory, at, value);
    }
}
