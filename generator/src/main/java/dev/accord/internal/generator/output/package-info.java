/**
 * What {@code accord generate} does: it picks APIs, runs one target, and writes the files.
 */
@NullMarked
package dev.accord.internal.generator.output;

import org.jspecify.annotations.NullMarked;
