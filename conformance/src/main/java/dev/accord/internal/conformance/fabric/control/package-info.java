/**
 * The cases of libfabric's control plane, and their fixtures. Most need one rank, whose endpoints talk to each other.
 * They see only the generated API and the fixtures.
 */
@NullMarked
package dev.accord.internal.conformance.fabric.control;

import org.jspecify.annotations.NullMarked;
