package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/** A named integer. */
public record Constant(
        String name, String doc, Span span, @Nullable Name since, TypeRef type, long value) implements Declaration {}
