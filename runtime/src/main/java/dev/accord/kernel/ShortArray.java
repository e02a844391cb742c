package dev.accord.kernel;

import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.MemorySegment;

/** An array of shorts, as a kernel sees it. */
public final class ShortArray extends KernelArray {
    /** Wraps host memory, as a test does that calls a kernel's method directly. */
    public ShortArray(MemorySegment memory, long... extents) {
        super(memory, JAVA_SHORT.byteSize(), extents);
    }

    public short get(int i) {
        try {
            return memory.getAtIndex(JAVA_SHORT, i);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public short get(long i) {
        return memory.getAtIndex(JAVA_SHORT, position(i));
    }

    public short get(long i, long j) {
        return memory.getAtIndex(JAVA_SHORT, position(i, j));
    }

    public short get(long i, long j, long k) {
        return memory.getAtIndex(JAVA_SHORT, position(i, j, k));
    }

    public void set(int i, short value) {
        try {
            memory.setAtIndex(JAVA_SHORT, i, value);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public void set(long i, short value) {
        memory.setAtIndex(JAVA_SHORT, position(i), value);
    }

    public void set(long i, long j, short value) {
        memory.setAtIndex(JAVA_SHORT, position(i, j), value);
    }

    public void set(long i, long j, long k, short value) {
        memory.setAtIndex(JAVA_SHORT, position(i, j, k), value);
    }
}
