/** The cases of fi_rma(3), with the order and the protection of remote accesses. They see only the generated API and the fixtures. */
@NullMarked
package dev.accord.internal.conformance.fabric.rma;

import org.jspecify.annotations.NullMarked;
