/**
 * The ways to break each provider rule of {@code compute}.
 * Touches the generated API and the wrappers in {@code tamper}.
 */
@NullMarked
package dev.accord.internal.conformance.mutant.compute;

import org.jspecify.annotations.NullMarked;
