/**
 * The name and type checks, one class for each subject.
 * Touches the model and diagnostics, never the parser.
 */
@NullMarked
package dev.accord.internal.check;

import org.jspecify.annotations.NullMarked;
