/**
 * Records a rank's calls, with names for the handles, keys and addresses that differ from run to run.
 * Touches the model, the seam and the trace's types; knows no particular API.
 */
@NullMarked
package dev.accord.internal.conformance.record;

import org.jspecify.annotations.NullMarked;
