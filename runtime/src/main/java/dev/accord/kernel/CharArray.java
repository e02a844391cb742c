package dev.accord.kernel;

import static java.lang.foreign.ValueLayout.JAVA_CHAR;

import java.lang.foreign.MemorySegment;

/** An array of chars, as a kernel sees it. */
public final class CharArray extends KernelArray {
    /** Wraps host memory, as a test does that calls a kernel's method directly. */
    public CharArray(MemorySegment memory, long... extents) {
        super(memory, JAVA_CHAR.byteSize(), extents);
    }

    public char get(int i) {
        try {
            return memory.getAtIndex(JAVA_CHAR, i);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public char get(long i) {
        return memory.getAtIndex(JAVA_CHAR, position(i));
    }

    public char get(long i, long j) {
        return memory.getAtIndex(JAVA_CHAR, position(i, j));
    }

    public char get(long i, long j, long k) {
        return memory.getAtIndex(JAVA_CHAR, position(i, j, k));
    }

    public void set(int i, char value) {
        try {
            memory.setAtIndex(JAVA_CHAR, i, value);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public void set(long i, char value) {
        memory.setAtIndex(JAVA_CHAR, position(i), value);
    }

    public void set(long i, long j, char value) {
        memory.setAtIndex(JAVA_CHAR, position(i, j), value);
    }

    public void set(long i, long j, long k, char value) {
        memory.setAtIndex(JAVA_CHAR, position(i, j, k), value);
    }
}
