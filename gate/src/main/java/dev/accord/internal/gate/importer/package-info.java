/** Writes a surface as a spec that says all of it. */
@NullMarked
package dev.accord.internal.gate.importer;

import org.jspecify.annotations.NullMarked;
