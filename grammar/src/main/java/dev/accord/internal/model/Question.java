package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/** A point that the source leaves open. Cases record what a provider does there, and fail none. */
public record Question(
        String name,
        String doc,
        Span span,
        History history,
        Name about,
        @Nullable String source) implements Declaration {}
