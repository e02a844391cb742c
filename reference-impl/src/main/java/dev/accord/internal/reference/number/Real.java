package dev.accord.internal.reference.number;

import java.lang.foreign.MemorySegment;

/** A floating-point number, whose arithmetic is that of its C type. */
interface Real<T extends Real<T>> {
    T plus(T other);

    T times(T other);

    T negated();

    /** Negative if this is the less, 0 if they are equal, and NaN if they have no order. */
    double compare(T other);

    boolean isZero();

    void write(MemorySegment memory, long at);
}
