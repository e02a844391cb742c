/**
 * A provider in C: builds the shim against its headers, and implements the seam on it from the model alone.
 * Touches the model and the C compiler; knows no particular API.
 */
@NullMarked
package dev.accord.internal.conformance.natives;

import org.jspecify.annotations.NullMarked;
