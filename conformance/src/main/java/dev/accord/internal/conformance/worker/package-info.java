/**
 * The process that loads a provider and runs ranks of cases, and the messages between it and its supervisor.
 * Touches providers, the world and JUnit's launcher.
 */
@NullMarked
package dev.accord.internal.conformance.worker;

import org.jspecify.annotations.NullMarked;
