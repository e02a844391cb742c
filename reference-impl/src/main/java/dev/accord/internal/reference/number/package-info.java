/**
 * The arithmetic on elements in memory, under both libfabric's atomics and MPI's accumulates.
 * Touches only the JDK and the datatypes of {@code fabric}.
 */
@NullMarked
package dev.accord.internal.reference.number;

import org.jspecify.annotations.NullMarked;
