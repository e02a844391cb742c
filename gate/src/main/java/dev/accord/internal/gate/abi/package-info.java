/** Compares two surfaces as a C compiler and a linker would see them. */
@NullMarked
package dev.accord.internal.gate.abi;

import org.jspecify.annotations.NullMarked;
