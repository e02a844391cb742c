/**
 * Times one-sided operations between two processes: the reference's, and two programs in C.
 * Touches the public APIs and the C compilers.
 */
@NullMarked
package dev.accord.internal.benchmarks.latency;

import org.jspecify.annotations.NullMarked;
