/**
 * Reads a tree of C headers into a surface, through libclang.
 * Touches the package {@code clang}, and compares nothing.
 */
@NullMarked
package dev.accord.internal.gate.headers;

import org.jspecify.annotations.NullMarked;
