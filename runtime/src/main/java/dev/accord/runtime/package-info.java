/**
 * What every generated API stands on: the call seam, outcomes and errors, and the way a Java provider is found.
 * Public, and needs nothing but this module and the JDK.
 */
@NullMarked
package dev.accord.runtime;

import org.jspecify.annotations.NullMarked;
