/**
 * Writes a surface as a spec that says all of it.
 * Touches surfaces and the formatter.
 */
@NullMarked
package dev.accord.internal.gate.importer;

import org.jspecify.annotations.NullMarked;
