/**
 * The objects of the fabric API: one class for each handle.
 * Touches the generated API, the transport and the ring.
 */
@NullMarked
package dev.accord.internal.reference.fabric;

import org.jspecify.annotations.NullMarked;
