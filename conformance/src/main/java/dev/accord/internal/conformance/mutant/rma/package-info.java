/**
 * The ways to break each provider rule of {@code rma}.
 * Touches the generated API and the wrappers in {@code tamper}.
 */
@NullMarked
package dev.accord.internal.conformance.mutant.rma;

import org.jspecify.annotations.NullMarked;
