package dev.accord.internal.gate.clang;

/**
 * A place in a file; inside a macro's expansion, where the macro is used.
 *
 * @param file as the compiler found it; empty for what is built in
 * @param offset in bytes
 */
public record Position(String file, int line, int column, int offset) {}
