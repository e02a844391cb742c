package dev.accord.internal.reference.number;

import dev.accord.fabric.Datatype;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** The arithmetic of one datatype. Each segment is one little-endian element, and a result replaces the first. */
public sealed interface NumberType permits Integers, Reals {
    static Optional<NumberType> of(Datatype type) {
        return Optional.ofNullable(NumberTypes.ALL.get(type));
    }

    int bytes();

    boolean isComplex();

    void add(MemorySegment element, MemorySegment operand);

    void subtract(MemorySegment element, MemorySegment operand);

    void multiply(MemorySegment element, MemorySegment operand);

    /** Negative if the left is the less, 0 if they are equal, and NaN if they differ and have no order. */
    double compare(MemorySegment left, MemorySegment right);

    boolean isTrue(MemorySegment element);

    /** Makes it 1 or 0. */
    void setTruth(MemorySegment element, boolean truth);
}
