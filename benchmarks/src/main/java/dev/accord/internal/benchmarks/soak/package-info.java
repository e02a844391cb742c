/** The soak: whether the reference's memory and handles stay flat. It runs the suite's cases in its own process. */
@NullMarked
package dev.accord.internal.benchmarks.soak;

import org.jspecify.annotations.NullMarked;
