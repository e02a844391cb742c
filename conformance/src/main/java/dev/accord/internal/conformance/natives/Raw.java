package dev.accord.internal.conformance.natives;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.internal.model.Real;
import dev.accord.internal.model.Type;
import dev.accord.runtime.NotSupportedException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Reads and writes integers and pointers at addresses that C gave. */
final class Raw {
    private Raw() {}

    /** Zero-extended. */
    static long read(long address, int width) {
        MemorySegment memory = MemorySegment.ofAddress(address).reinterpret(width);
        return switch (width) {
            case 1 -> Byte.toUnsignedLong(memory.get(JAVA_BYTE, 0));
            case 2 -> Short.toUnsignedLong(memory.get(ValueLayout.JAVA_SHORT_UNALIGNED, 0));
            case 4 -> Integer.toUnsignedLong(memory.get(ValueLayout.JAVA_INT_UNALIGNED, 0));
            case 8 -> memory.get(ValueLayout.JAVA_LONG_UNALIGNED, 0);
            default -> throw odd(width);
        };
    }

    static void write(long address, int width, long value) {
        MemorySegment memory = MemorySegment.ofAddress(address).reinterpret(width);
        switch (width) {
            case 1 -> memory.set(JAVA_BYTE, 0, (byte) value);
            case 2 -> memory.set(ValueLayout.JAVA_SHORT_UNALIGNED, 0, (short) value);
            case 4 -> memory.set(ValueLayout.JAVA_INT_UNALIGNED, 0, (int) value);
            case 8 -> memory.set(ValueLayout.JAVA_LONG_UNALIGNED, 0, value);
            default -> throw odd(width);
        }
    }

    /** As {@link #read}, but a {@code float} comes as the bits of a double, which is how the shim passes it. */
    static long load(Type type, long address, int width) {
        long bits = read(address, width);
        return type instanceof Real && width == Float.BYTES
                ? Double.doubleToRawLongBits(Float.intBitsToFloat((int) bits))
                : bits;
    }

    static void store(Type type, long address, int width, long value) {
        write(
                address,
                width,
                type instanceof Real && width == Float.BYTES
                        ? Float.floatToRawIntBits((float) Double.longBitsToDouble(value))
                        : value);
    }

    static String string(long address) {
        return MemorySegment.ofAddress(address).reinterpret(Integer.MAX_VALUE).getString(0);
    }

    private static NotSupportedException odd(int width) {
        return new NotSupportedException(
                "the provider's headers give " + width + " bytes to what the spec has as an integer or a pointer");
    }
}
