/**
 * Providers that are wrong on purpose: one or more for each rule, and blind ones made from signatures. Each wraps a
 * sound provider from outside. Touches the model and the seam.
 */
@NullMarked
package dev.accord.internal.conformance.mutant;

import org.jspecify.annotations.NullMarked;
