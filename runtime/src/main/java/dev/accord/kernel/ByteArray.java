package dev.accord.kernel;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;

/** An array of bytes, as a kernel sees it. */
public final class ByteArray extends KernelArray {
    /** Wraps host memory, as a test does that calls a kernel's method directly. */
    public ByteArray(MemorySegment memory, long... extents) {
        super(memory, JAVA_BYTE.byteSize(), extents);
    }

    public byte get(int i) {
        try {
            return memory.getAtIndex(JAVA_BYTE, i);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public byte get(long i) {
        return memory.getAtIndex(JAVA_BYTE, position(i));
    }

    public byte get(long i, long j) {
        return memory.getAtIndex(JAVA_BYTE, position(i, j));
    }

    public byte get(long i, long j, long k) {
        return memory.getAtIndex(JAVA_BYTE, position(i, j, k));
    }

    public void set(int i, byte value) {
        try {
            memory.setAtIndex(JAVA_BYTE, i, value);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public void set(long i, byte value) {
        memory.setAtIndex(JAVA_BYTE, position(i), value);
    }

    public void set(long i, long j, byte value) {
        memory.setAtIndex(JAVA_BYTE, position(i, j), value);
    }

    public void set(long i, long j, long k, byte value) {
        memory.setAtIndex(JAVA_BYTE, position(i, j, k), value);
    }
}
