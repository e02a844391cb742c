package dev.accord.kernel;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** An array of ints, as a kernel sees it. */
public final class IntArray extends KernelArray {
    private static final VarHandle ELEMENT = JAVA_INT.varHandle();

    /** Wraps host memory, as a test does that calls a kernel's method directly. */
    public IntArray(MemorySegment memory, long... extents) {
        super(memory, JAVA_INT.byteSize(), extents);
    }

    public int get(int i) {
        try {
            return memory.getAtIndex(JAVA_INT, i);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public int get(long i) {
        return memory.getAtIndex(JAVA_INT, position(i));
    }

    public int get(long i, long j) {
        return memory.getAtIndex(JAVA_INT, position(i, j));
    }

    public int get(long i, long j, long k) {
        return memory.getAtIndex(JAVA_INT, position(i, j, k));
    }

    public void set(int i, int value) {
        try {
            memory.setAtIndex(JAVA_INT, i, value);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public void set(long i, int value) {
        memory.setAtIndex(JAVA_INT, position(i), value);
    }

    public void set(long i, long j, int value) {
        memory.setAtIndex(JAVA_INT, position(i, j), value);
    }

    public void set(long i, long j, long k, int value) {
        memory.setAtIndex(JAVA_INT, position(i, j, k), value);
    }

    /** Adds indivisibly, and gives the old value. */
    public int atomicAdd(long i, int value) {
        return (int) ELEMENT.getAndAdd(memory, position(i) * Integer.BYTES, value);
    }

    /** Keeps the lesser value indivisibly, and gives the old one. */
    public int atomicMin(long i, int value) {
        int old;
        do {
            old = get(i);
        } while (!swap(i, old, Math.min(old, value)));
        return old;
    }

    /** Keeps the greater value indivisibly, and gives the old one. */
    public int atomicMax(long i, int value) {
        int old;
        do {
            old = get(i);
        } while (!swap(i, old, Math.max(old, value)));
        return old;
    }

    /** Sets an element indivisibly, and gives the old value. */
    public int atomicExchange(long i, int value) {
        return (int) ELEMENT.getAndSet(memory, position(i) * Integer.BYTES, value);
    }

    /** Sets an element if it has the expected bits, and gives the old value. */
    public int atomicCompareExchange(long i, int expected, int value) {
        return (int) ELEMENT.compareAndExchange(memory, position(i) * Integer.BYTES, expected, value);
    }

    private boolean swap(long i, int expected, int value) {
        return ELEMENT.compareAndSet(memory, position(i) * Integer.BYTES, expected, value);
    }
}
