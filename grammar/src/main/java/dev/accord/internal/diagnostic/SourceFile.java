package dev.accord.internal.diagnostic;

/** A file's name and text. Lines end in {@code \n}, whatever the file held. */
public record SourceFile(String path, String text) {
    /** The text of a line, counted from 1; empty past the end. */
    public String line(int number) {
        return text.lines().skip(number - 1L).findFirst().orElse("");
    }

    @Override
    public String toString() {
        return path;
    }
}
