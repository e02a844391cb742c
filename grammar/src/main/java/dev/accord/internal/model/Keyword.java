package dev.accord.internal.model;

import java.util.Locale;

/** Converts between the model's enums and the words that a spec uses for them. */
public final class Keyword {
    private Keyword() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }
}
