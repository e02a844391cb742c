package dev.accord.internal.runtime;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/** Loads and stores the integers and pointers of a struct that lies in memory, aligned or not. */
public final class Cells {
    private Cells() {}

    public static long load(MemorySegment memory, long offset, int bytes, boolean signed) {
        long value = switch (bytes) {
            case 1 -> memory.get(ValueLayout.JAVA_BYTE, offset);
            case 2 -> memory.get(ValueLayout.JAVA_SHORT_UNALIGNED, offset);
            case 4 -> memory.get(ValueLayout.JAVA_INT_UNALIGNED, offset);
            default -> memory.get(ValueLayout.JAVA_LONG_UNALIGNED, offset);
        };
        return signed ? value : value & (-1L >>> (Long.SIZE - Byte.SIZE * bytes));
    }

    public static void store(MemorySegment memory, long offset, int bytes, long value) {
        switch (bytes) {
            case 1 -> memory.set(ValueLayout.JAVA_BYTE, offset, (byte) value);
            case 2 -> memory.set(ValueLayout.JAVA_SHORT_UNALIGNED, offset, (short) value);
            case 4 -> memory.set(ValueLayout.JAVA_INT_UNALIGNED, offset, (int) value);
            default -> memory.set(ValueLayout.JAVA_LONG_UNALIGNED, offset, value);
        }
    }

    public static @Nullable MemorySegment pointer(long address) {
        return address == 0 ? null : MemorySegment.ofAddress(address);
    }

    public static long address(@Nullable MemorySegment pointer) {
        return pointer == null ? 0 : pointer.address();
    }
}
