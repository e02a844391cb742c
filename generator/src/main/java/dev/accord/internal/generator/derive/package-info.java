/**
 * Cases derived from typed rules, as data that runs over the call seam.
 * Touches only the model.
 */
@NullMarked
package dev.accord.internal.generator.derive;

import org.jspecify.annotations.NullMarked;
