package dev.accord.internal.gate.surface;

import java.util.List;

/** The words that C names start with. */
public final class Prefixes {
    private Prefixes() {}

    /** The longest start of all the names that ends in an underscore; empty if there is none. */
    public static String common(List<String> names) {
        String prefix = names.isEmpty() ? "" : names.getFirst();
        while (true) {
            prefix = prefix.substring(0, prefix.lastIndexOf('_', prefix.length() - 2) + 1);
            String start = prefix;
            if (names.stream().allMatch(it -> it.startsWith(start))) {
                return prefix;
            }
        }
    }
}
