/**
 * What every generated API stands on: the call seam, outcomes and errors, and the way a Java provider is found.
 * Public, and touches nothing but the JDK and the kernel package.
 */
@NullMarked
package dev.accord.runtime;

import org.jspecify.annotations.NullMarked;
