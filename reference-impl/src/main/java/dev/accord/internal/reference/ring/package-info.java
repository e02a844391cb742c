/**
 * The memory that a running kernel and the host share: the ring of posted work, the counters, and the proxy that serves them.
 * Touches the generated device API, and nothing of the host objects.
 */
@NullMarked
package dev.accord.internal.reference.ring;

import org.jspecify.annotations.NullMarked;
