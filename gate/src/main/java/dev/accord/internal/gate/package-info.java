/**
 * Compares two versions of a spec, with one class for each subject that can change.
 * Touches only the model; knows no particular API.
 */
@NullMarked
package dev.accord.internal.gate;

import org.jspecify.annotations.NullMarked;
