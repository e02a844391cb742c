package dev.accord.kernel;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** An array of doubles, as a kernel sees it. */
public final class DoubleArray extends KernelArray {
    private static final VarHandle ELEMENT = JAVA_DOUBLE.varHandle();

    /** Wraps host memory, as a test does that calls a kernel's method directly. */
    public DoubleArray(MemorySegment memory, long... extents) {
        super(memory, JAVA_DOUBLE.byteSize(), extents);
    }

    public double get(int i) {
        try {
            return memory.getAtIndex(JAVA_DOUBLE, i);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public double get(long i) {
        return memory.getAtIndex(JAVA_DOUBLE, position(i));
    }

    public double get(long i, long j) {
        return memory.getAtIndex(JAVA_DOUBLE, position(i, j));
    }

    public double get(long i, long j, long k) {
        return memory.getAtIndex(JAVA_DOUBLE, position(i, j, k));
    }

    public void set(int i, double value) {
        try {
            memory.setAtIndex(JAVA_DOUBLE, i, value);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public void set(long i, double value) {
        memory.setAtIndex(JAVA_DOUBLE, position(i), value);
    }

    public void set(long i, long j, double value) {
        memory.setAtIndex(JAVA_DOUBLE, position(i, j), value);
    }

    public void set(long i, long j, long k, double value) {
        memory.setAtIndex(JAVA_DOUBLE, position(i, j, k), value);
    }

    /** Adds indivisibly, and gives the old value. */
    public double atomicAdd(long i, double value) {
        double old;
        do {
            old = get(i);
        } while (!swap(i, old, old + value));
        return old;
    }

    /** Keeps the lesser value indivisibly, and gives the old one. */
    public double atomicMin(long i, double value) {
        double old;
        do {
            old = get(i);
        } while (!swap(i, old, Math.min(old, value)));
        return old;
    }

    /** Keeps the greater value indivisibly, and gives the old one. */
    public double atomicMax(long i, double value) {
        double old;
        do {
            old = get(i);
        } while (!swap(i, old, Math.max(old, value)));
        return old;
    }

    /** Sets an element indivisibly, and gives the old value. */
    public double atomicExchange(long i, double value) {
        return (double) ELEMENT.getAndSet(memory, position(i) * Double.BYTES, value);
    }

    /** Sets an element if it has the expected bits, and gives the old value. */
    public double atomicCompareExchange(long i, double expected, double value) {
        return (double) ELEMENT.compareAndExchange(memory, position(i) * Double.BYTES, expected, value);
    }

    private boolean swap(long i, double expected, double value) {
        return ELEMENT.compareAndSet(memory, position(i) * Double.BYTES, expected, value);
    }
}
