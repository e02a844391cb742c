/**
 * What the gate finds: changes, their kinds and whom they hurt.
 * Touches only the model and diagnostics.
 */
@NullMarked
package dev.accord.internal.gate.change;

import org.jspecify.annotations.NullMarked;
