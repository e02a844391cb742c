package dev.accord.internal.gate.surface;

import dev.accord.internal.diagnostic.Span;

/**
 * Where a symbol is declared.
 *
 * @param header as a program includes it
 */
public record Place(Span span, String header, boolean deprecated) {}
