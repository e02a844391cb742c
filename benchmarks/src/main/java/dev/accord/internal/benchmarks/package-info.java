/**
 * Times the accord command as a whole process, beside another tool. It starts both from outside,
 * and no other package depends on it.
 */
@NullMarked
package dev.accord.internal.benchmarks;

import org.jspecify.annotations.NullMarked;
