package dev.accord.kernel;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;

/** An address in memory from {@link Device#allocateShared}. A kernel may use every method but {@link #memory}. */
public record Pointer(MemorySegment memory) {
    public static final Pointer NULL = new Pointer(MemorySegment.NULL);

    /** The address some bytes further on. */
    public Pointer plus(long bytes) {
        return new Pointer(memory.asSlice(bytes));
    }

    /** Reads an element of the array of longs that starts here. */
    public long getLong(long index) {
        return memory.getAtIndex(JAVA_LONG, index);
    }

    /** Writes an element of the array of longs that starts here. */
    public void setLong(long index, long value) {
        memory.setAtIndex(JAVA_LONG, index, value);
    }
}
