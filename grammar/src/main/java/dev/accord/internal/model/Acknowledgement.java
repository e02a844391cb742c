package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;

/**
 * Accepts a flaw that a review warns of, since real APIs have them.
 *
 * @param name the subject, such as {@code Caps.XPU}
 */
public record Acknowledgement(String name, String doc, Span span, Name warning, String reason) implements Declaration {}
