/**
 * The way into the reference implementation.
 * Public; everything behind it is internal.
 */
@NullMarked
package dev.accord.reference;

import org.jspecify.annotations.NullMarked;
