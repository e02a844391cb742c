/**
 * The language that kernels are written in, and the devices that run them.
 * Public, and needs nothing but this module and the JDK.
 */
@NullMarked
package dev.accord.kernel;

import org.jspecify.annotations.NullMarked;
