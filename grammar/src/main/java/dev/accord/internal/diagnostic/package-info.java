/**
 * Messages about bad input, with the place that they point at.
 * Touches nothing else of Accord.
 */
@NullMarked
package dev.accord.internal.diagnostic;

import org.jspecify.annotations.NullMarked;
