/**
 * Runs a selection of cases in worker processes, and turns what they say, or their silence, into results.
 * Touches the catalog and the workers' messages; never loads a provider.
 */
@NullMarked
package dev.accord.internal.conformance.supervisor;

import org.jspecify.annotations.NullMarked;
