/**
 * Writes what the checking layer and the skeleton need of a spec, in the form that the runtime reads.
 * Touches only the model.
 */
@NullMarked
package dev.accord.internal.generator.contract;

import org.jspecify.annotations.NullMarked;
