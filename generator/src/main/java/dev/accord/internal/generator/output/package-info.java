/**
 * What {@code accord generate} does: it picks APIs, runs one target, and writes the files.
 * Touches every target, and none of them touches it.
 */
@NullMarked
package dev.accord.internal.generator.output;

import org.jspecify.annotations.NullMarked;
