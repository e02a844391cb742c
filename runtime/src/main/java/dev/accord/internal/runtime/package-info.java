/**
 * The plumbing of generated code and of the JVM device.
 * Touches only the public runtime and kernel packages.
 */
@NullMarked
package dev.accord.internal.runtime;

import org.jspecify.annotations.NullMarked;
