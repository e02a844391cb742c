/** Compares two specs: all that they say, or for imported ones what headers could not show. */
@NullMarked
package dev.accord.internal.gate.specs;

import org.jspecify.annotations.NullMarked;
