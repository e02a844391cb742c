/**
 * The contenders that time an allreduce of floats on two ranks.
 * Touches the public APIs and the launcher in {@code latency}.
 */
@NullMarked
package dev.accord.internal.benchmarks.allreduce;

import org.jspecify.annotations.NullMarked;
