/**
 * A run's results, and the files that hold them.
 * Touches only Jackson: it knows no model, and no way of running a case.
 */
@NullMarked
package dev.accord.internal.results;

import org.jspecify.annotations.NullMarked;
