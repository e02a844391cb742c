package dev.accord.internal.results;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes commands that a POSIX shell reads back as the same words. */
public final class Shell {
    private Shell() {}

    public static String join(List<String> words) {
        return words.stream().map(Shell::quote).collect(joining(" "));
    }

    public static String quote(String word) {
        return word.matches("[\\w./:,@+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
