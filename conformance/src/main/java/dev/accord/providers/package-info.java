/**
 * Opens the providers that {@code accord conform} can judge, for a Java program to use in its own process.
 * Public, and touches the kinds of provider.
 */
@NullMarked
package dev.accord.providers;

import org.jspecify.annotations.NullMarked;
