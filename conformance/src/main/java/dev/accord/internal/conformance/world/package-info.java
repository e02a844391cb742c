/**
 * What a case is written with: its annotations, its view of the ranks, memory and assertions.
 * Touches the seam and the recorder; knows no particular API or provider.
 */
@NullMarked
package dev.accord.internal.conformance.world;

import org.jspecify.annotations.NullMarked;
