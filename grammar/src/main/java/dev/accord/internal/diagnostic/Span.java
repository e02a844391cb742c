package dev.accord.internal.diagnostic;

/** A stretch of one line. Lines and columns count from 1, in code points. */
public record Span(SourceFile file, int line, int column, int length) {
    @Override
    public String toString() {
        return file.path() + ":" + line + ":" + column;
    }
}
