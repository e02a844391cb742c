package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;

/** A named integer. */
public record Constant(String name, String doc, Span span, History history, TypeRef type, long value)
        implements Declaration {}
