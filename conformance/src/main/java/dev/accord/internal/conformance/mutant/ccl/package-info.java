/**
 * The ways to break each provider rule of {@code ccl}.
 * Touches the generated API and the wrappers in {@code tamper}.
 */
@NullMarked
package dev.accord.internal.conformance.mutant.ccl;

import org.jspecify.annotations.NullMarked;
