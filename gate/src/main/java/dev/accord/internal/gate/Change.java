package dev.accord.internal.gate;

import dev.accord.internal.diagnostic.Span;

/**
 * One difference between two specs.
 *
 * @param symbol the C name where there is one, otherwise the id
 * @param span in the new spec, or in the old one for what was removed
 */
public record Change(ChangeKind kind, Severity severity, String symbol, String message, Span span) {}
