/**
 * The flat C shim, through which one piece of Java calls any C library.
 * Touches the model and the templates.
 */
@NullMarked
package dev.accord.internal.generator.shim;

import org.jspecify.annotations.NullMarked;
