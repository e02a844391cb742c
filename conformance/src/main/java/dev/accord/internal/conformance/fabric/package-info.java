/**
 * The cases of the fabric API, and the fixtures that they share.
 * Touches the generated API and the world, never the reference or a provider's name.
 */
@NullMarked
package dev.accord.internal.conformance.fabric;

import org.jspecify.annotations.NullMarked;
