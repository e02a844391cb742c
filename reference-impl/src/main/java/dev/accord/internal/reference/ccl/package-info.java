/**
 * oneCCL's collectives, which take their turns on the streams of {@code compute}.
 * Touches {@code fabric} only by way of the package {@code job}.
 */
@NullMarked
package dev.accord.internal.reference.ccl;

import org.jspecify.annotations.NullMarked;
