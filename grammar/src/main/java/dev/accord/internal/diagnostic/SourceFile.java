package dev.accord.internal.diagnostic;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file's name and text. Lines end in {@code \n}, whatever the file held. */
public final class SourceFile {
    private final String path;
    private final String text;
    private volatile int @Nullable [] lineStarts;

    public SourceFile(String path, String text) {
        this.path = path;
        this.text = text;
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    /** The text of a line, counted from 1; empty past the end. */
    public String line(int number) {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = IntStream.rangeClosed(0, text.length())
                    .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
                    .toArray();
            lineStarts = starts;
        }
        if (number > starts.length) {
            return "";
        }
        return text.substring(starts[number - 1], number == starts.length ? text.length() : starts[number] - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceFile file && path.equals(file.path) && text.equals(file.text);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public String toString() {
        return path;
    }
}
