package dev.accord.internal.conformance.natives;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Type;

/**
 * Where a field is in its struct.
 *
 * @param inBits whether the offset and the width count bits, as for a bit-field, and not bytes
 */
record Position(long offset, int width, boolean inBits) {
    long load(Type type, long struct) {
        if (!inBits) {
            return Raw.load(type, struct + offset, width);
        }
        long value = 0;
        for (int i = 0; i < width; i++) {
            value |= ((Raw.read(byteOf(struct, i), 1) >> bitOf(i)) & 1) << i;
        }
        int unused = Long.SIZE - width;
        return requireNonNull(type.carrier()).signed() ? value << unused >> unused : value;
    }

    void store(Type type, long struct, long value) {
        if (!inBits) {
            Raw.store(type, struct + offset, width, value);
            return;
        }
        for (int i = 0; i < width; i++) {
            Raw.write(
                    byteOf(struct, i),
                    1,
                    (Raw.read(byteOf(struct, i), 1) & ~(1L << bitOf(i))) | (((value >> i) & 1) << bitOf(i)));
        }
    }

    private long byteOf(long struct, int bit) {
        return struct + (offset + bit) / Byte.SIZE;
    }

    private int bitOf(int bit) {
        return (int) ((offset + bit) % Byte.SIZE);
    }
}
