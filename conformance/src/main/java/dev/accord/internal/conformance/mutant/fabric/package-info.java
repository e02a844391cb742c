/**
 * The ways to break each provider rule of {@code fabric}.
 * Touches the generated API and the wrappers in {@code tamper}; of the reference, only what escorts a kernel.
 */
@NullMarked
package dev.accord.internal.conformance.mutant.fabric;

import org.jspecify.annotations.NullMarked;
