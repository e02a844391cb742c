/**
 * Compares two surfaces as a C compiler and a linker would see them.
 * Touches surfaces and changes, never libclang.
 */
@NullMarked
package dev.accord.internal.gate.abi;

import org.jspecify.annotations.NullMarked;
