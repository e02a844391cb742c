/**
 * The language that kernels are written in, and the devices that run them.
 * Public, and touches nothing but the JDK.
 */
@NullMarked
package dev.accord.kernel;

import org.jspecify.annotations.NullMarked;
