/**
 * Runs the suite's cases against the mutants, and says which of them it kills.
 * Touches the supervisor and the mutants; knows no particular API.
 */
@NullMarked
package dev.accord.internal.conformance.mutation;

import org.jspecify.annotations.NullMarked;
