package dev.accord.internal.gate.surface;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;

/** Patterns in which {@code *} stands for any text and {@code ?} for one character. */
public final class Globs {
    private Globs() {}

    public static String regex(String glob) {
        return glob.replaceAll("\\*+", "*")
                .chars()
                .mapToObj(it -> it == '*' ? ".*" : it == '?' ? "." : Pattern.quote(Character.toString(it)))
                .collect(joining());
    }

    public static boolean matches(String glob, String text) {
        return (glob.indexOf('*') < 0 && glob.indexOf('?') < 0) ? glob.equals(text) : text.matches(regex(glob));
    }
}
