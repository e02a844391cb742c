/**
 * The checking layer and the skeleton: wrappers of the seam that keep an API's states, ownership and typed rules.
 * Touches only the seam; knows an API through the text that the generator writes for it.
 */
@NullMarked
package dev.accord.internal.contract;

import org.jspecify.annotations.NullMarked;
