/** Reads a tree of C headers into a surface, through libclang. */
@NullMarked
package dev.accord.internal.gate.headers;

import org.jspecify.annotations.NullMarked;
