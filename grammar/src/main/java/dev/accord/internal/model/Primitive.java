package dev.accord.internal.model;

import java.util.Locale;

/** The integer types. */
public enum Primitive implements Type {
    BOOL(1, false),
    U8(8, false),
    U16(16, false),
    U32(32, false),
    U64(64, false),
    I8(8, true),
    I16(16, true),
    I32(32, true),
    I64(64, true),
    SIZE(64, false),
    SSIZE(64, true);

    private final int bits;
    private final boolean signed;

    Primitive(int bits, boolean signed) {
        this.bits = bits;
        this.signed = signed;
    }

    public int bits() {
        return bits;
    }

    public boolean signed() {
        return signed;
    }

    @Override
    public Primitive carrier() {
        return this;
    }

    /** Whether the type can hold a value. The 64-bit types hold any bit pattern. */
    public boolean holds(long value) {
        return narrow(value) == value;
    }

    /** The value that a C cast to this type would give. */
    public long narrow(long value) {
        int unused = Long.SIZE - bits;
        return signed ? value << unused >> unused : value << unused >>> unused;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
