/**
 * Loads native libraries and calls them without harming the JVM.
 * Touches only java.lang.foreign.
 */
@NullMarked
package dev.accord.internal.natives;

import org.jspecify.annotations.NullMarked;
