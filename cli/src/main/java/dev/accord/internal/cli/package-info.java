/**
 * The accord command: its arguments, its printing and its exit status.
 * Touches every other module, and holds no logic of its own.
 */
@NullMarked
package dev.accord.internal.cli;

import org.jspecify.annotations.NullMarked;
