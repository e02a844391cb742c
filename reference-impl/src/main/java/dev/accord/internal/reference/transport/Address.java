package dev.accord.internal.reference.transport;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Where a port is: a random number for its process, and its number there. */
public record Address(long node, long port) {
    public static final int SIZE = 2 * Long.BYTES;

    public static Address read(MemorySegment bytes) {
        return new Address(
                bytes.get(ValueLayout.JAVA_LONG_UNALIGNED, 0), bytes.get(ValueLayout.JAVA_LONG_UNALIGNED, Long.BYTES));
    }

    public MemorySegment bytes() {
        return MemorySegment.ofArray(new long[] {node, port});
    }
}
