/**
 * The plumbing of generated code, and what the reference and the suite share.
 * Touches only the public runtime and kernel packages.
 */
@NullMarked
package dev.accord.internal.runtime;

import org.jspecify.annotations.NullMarked;
