/**
 * The cases of libfabric's control plane, and their fixtures. Most need one rank, whose endpoints talk to each other.
 */
@NullMarked
package dev.accord.internal.conformance.fabric.control;

import org.jspecify.annotations.NullMarked;
