package dev.accord.internal.gate.surface;

import java.util.regex.Pattern;

/** How an imported spec writes the C names that are words of the language: with one more underscore. */
public final class Spellings {
    private static final Pattern RESERVED = Pattern.compile("(and|has|is|lacks|null|with)_*");

    private Spellings() {}

    public static String inSpec(String name) {
        return RESERVED.matcher(name).matches() ? name + "_" : name;
    }

    static String inC(String name) {
        return name.endsWith("_") && RESERVED.matcher(name).matches() ? name.substring(0, name.length() - 1) : name;
    }
}
