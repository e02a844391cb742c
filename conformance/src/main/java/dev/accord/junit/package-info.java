/**
 * Runs the conformance suite from a project's own JUnit 5 tests.
 * Public, and touches the supervisor and the results.
 */
@NullMarked
package dev.accord.junit;

import org.jspecify.annotations.NullMarked;
