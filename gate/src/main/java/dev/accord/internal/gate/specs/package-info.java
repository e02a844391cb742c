/**
 * Compares two specs: all that they say, or for imported ones what headers could not show.
 * Touches the model and the comparison of surfaces, never libclang.
 */
@NullMarked
package dev.accord.internal.gate.specs;

import org.jspecify.annotations.NullMarked;
