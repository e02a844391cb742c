/**
 * Counts the rows of {@code docs/findings.md} that a generated reproducer shows.
 * Touches the supervisor and the reproducers.
 */
@NullMarked
package dev.accord.internal.benchmarks.reproducers;

import org.jspecify.annotations.NullMarked;
