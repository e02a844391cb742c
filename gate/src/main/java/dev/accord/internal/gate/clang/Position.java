package dev.accord.internal.gate.clang;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.grammar.SpecFiles;

/**
 * A place in a file; inside a macro's expansion, where the macro is used.
 *
 * @param file as the compiler found it; empty for what is built in
 * @param column in bytes, with those of a byte order mark
 * @param offset in bytes
 */
public record Position(String file, int line, int column, int offset) {
    /** The column as an editor counts it, given the file's content. */
    public int columnIn(byte[] content) {
        int start = offset - (column - 1);
        if (column < 1 || start < 0 || offset > content.length) {
            return 1;
        }
        String before = SpecFiles.normalize(new String(content, start, column - 1, UTF_8));
        return before.codePointCount(0, before.length()) + 1;
    }
}
