package dev.accord.kernel;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** An array of longs, as a kernel sees it. */
public final class LongArray extends KernelArray {
    private static final VarHandle ELEMENT = JAVA_LONG.varHandle();

    /** Wraps host memory, as a test does that calls a kernel's method directly. */
    public LongArray(MemorySegment memory, long... extents) {
        super(memory, JAVA_LONG.byteSize(), extents);
    }

    public long get(int i) {
        try {
            return memory.getAtIndex(JAVA_LONG, i);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public long get(long i) {
        return memory.getAtIndex(JAVA_LONG, position(i));
    }

    public long get(long i, long j) {
        return memory.getAtIndex(JAVA_LONG, position(i, j));
    }

    public long get(long i, long j, long k) {
        return memory.getAtIndex(JAVA_LONG, position(i, j, k));
    }

    public void set(int i, long value) {
        try {
            memory.setAtIndex(JAVA_LONG, i, value);
        } catch (IndexOutOfBoundsException _) {
            throw outside(i);
        }
    }

    public void set(long i, long value) {
        memory.setAtIndex(JAVA_LONG, position(i), value);
    }

    public void set(long i, long j, long value) {
        memory.setAtIndex(JAVA_LONG, position(i, j), value);
    }

    public void set(long i, long j, long k, long value) {
        memory.setAtIndex(JAVA_LONG, position(i, j, k), value);
    }

    /** Adds indivisibly, and gives the old value. */
    public long atomicAdd(long i, long value) {
        return (long) ELEMENT.getAndAdd(memory, position(i) * Long.BYTES, value);
    }

    /** Keeps the lesser value indivisibly, and gives the old one. */
    public long atomicMin(long i, long value) {
        long old;
        do {
            old = get(i);
        } while (!swap(i, old, Math.min(old, value)));
        return old;
    }

    /** Keeps the greater value indivisibly, and gives the old one. */
    public long atomicMax(long i, long value) {
        long old;
        do {
            old = get(i);
        } while (!swap(i, old, Math.max(old, value)));
        return old;
    }

    /** Sets an element indivisibly, and gives the old value. */
    public long atomicExchange(long i, long value) {
        return (long) ELEMENT.getAndSet(memory, position(i) * Long.BYTES, value);
    }

    /** Sets an element if it has the expected bits, and gives the old value. */
    public long atomicCompareExchange(long i, long expected, long value) {
        return (long) ELEMENT.compareAndExchange(memory, position(i) * Long.BYTES, expected, value);
    }

    private boolean swap(long i, long expected, long value) {
        return ELEMENT.compareAndSet(memory, position(i) * Long.BYTES, expected, value);
    }
}
