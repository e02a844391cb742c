package dev.accord.internal.generator.java;

import java.util.List;

/** A constant, as the templates take it. */
record ConstantView(List<String> doc, String modifiers, String type, String name, String value) {
    static final String IN_CLASS = "public static final";

    static String literal(long value, String type) {
        String suffix = type.equals("long") ? "L" : "";
        return (value >= 0 || suffix.isEmpty()) && value < 0x10000
                ? value + suffix
                : "0x" + Long.toHexString(value) + suffix;
    }
}
