package dev.accord.internal.diagnostic;

/** A stretch of one line. Lines and columns count from 1, in code points. */
public record Span(SourceFile file, int line, int column, int length) {
    /** The text that it covers. */
    public String text() {
        return file.line(line)
                .codePoints()
                .skip(column - 1L)
                .limit(Math.max(0, length))
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    @Override
    public String toString() {
        return file.path() + ":" + line + ":" + column;
    }
}
