/**
 * Runs derived cases, and evaluates the spec's expressions over the seam's values.
 * Touches the model and the world; knows no particular API.
 */
@NullMarked
package dev.accord.internal.conformance.script;

import org.jspecify.annotations.NullMarked;
