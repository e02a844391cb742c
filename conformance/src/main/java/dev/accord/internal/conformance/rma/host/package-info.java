/**
 * The cases of what the MPI standard has today. Each is a correct program, and expects what its own oracle says.
 * They see only the generated API and the fixtures.
 */
@NullMarked
package dev.accord.internal.conformance.rma.host;

import org.jspecify.annotations.NullMarked;
