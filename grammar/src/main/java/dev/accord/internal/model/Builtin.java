package dev.accord.internal.model;

import java.util.Locale;

/** The built-in types that are not integers. */
public enum Builtin implements Type {
    /** Text that ends in a zero byte. */
    STRING,
    /** An address that the callee hands back or on, without reading through it. */
    POINTER,
    /** Memory that the callee reads or writes. */
    BYTES,
    /** A kernel with its arguments, in an API that has only Java as its target. */
    KERNEL;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
