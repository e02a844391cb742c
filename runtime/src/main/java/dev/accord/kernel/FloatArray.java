package dev.accord.kernel;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** An array of floats, as a kernel sees it. */
public final class FloatArray extends KernelArray {
    private static final VarHandle ELEMENT = JAVA_FLOAT.varHandle();

    /** Wraps host memory, as a test does that calls a kernel's method directly. */
    public FloatArray(MemorySegment memory, long... extents) {
        super(memory, JAVA_FLOAT.byteSize(), extents);
    }

    public float get(int i) {
        try {
            return memory.getAtIndex(JAVA_FLOAT, i);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public float get(long i) {
        return memory.getAtIndex(JAVA_FLOAT, position(i));
    }

    public float get(long i, long j) {
        return memory.getAtIndex(JAVA_FLOAT, position(i, j));
    }

    public float get(long i, long j, long k) {
        return memory.getAtIndex(JAVA_FLOAT, position(i, j, k));
    }

    public void set(int i, float value) {
        try {
            memory.setAtIndex(JAVA_FLOAT, i, value);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public void set(long i, float value) {
        memory.setAtIndex(JAVA_FLOAT, position(i), value);
    }

    public void set(long i, long j, float value) {
        memory.setAtIndex(JAVA_FLOAT, position(i, j), value);
    }

    public void set(long i, long j, long k, float value) {
        memory.setAtIndex(JAVA_FLOAT, position(i, j, k), value);
    }

    /** Adds indivisibly, and gives the old value. */
    public float atomicAdd(long i, float value) {
        float old;
        do {
            old = get(i);
        } while (!swap(i, old, old + value));
        return old;
    }

    /** Keeps the lesser value indivisibly, and gives the old one. */
    public float atomicMin(long i, float value) {
        float old;
        do {
            old = get(i);
        } while (!swap(i, old, Math.min(old, value)));
        return old;
    }

    /** Keeps the greater value indivisibly, and gives the old one. */
    public float atomicMax(long i, float value) {
        float old;
        do {
            old = get(i);
        } while (!swap(i, old, Math.max(old, value)));
        return old;
    }

    /** Sets an element indivisibly, and gives the old value. */
    public float atomicExchange(long i, float value) {
        return (float) ELEMENT.getAndSet(memory, position(i) * Float.BYTES, value);
    }

    /** Sets an element if it has the expected bits, and gives the old value. */
    public float atomicCompareExchange(long i, float expected, float value) {
        return (float) ELEMENT.compareAndExchange(memory, position(i) * Float.BYTES, expected, value);
    }

    private boolean swap(long i, float expected, float value) {
        return ELEMENT.compareAndSet(memory, position(i) * Float.BYTES, expected, value);
    }
}
