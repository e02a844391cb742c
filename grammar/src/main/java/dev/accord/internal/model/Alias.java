package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * An integer type with a meaning of its own.
 *
 * @param opaque whether the provider chooses its values, so that a record of calls must name them, not quote them
 */
public record Alias(
        String name,
        String doc,
        Span span,
        History history,
        Primitive carrier,
        @Nullable String cName,
        boolean opaque) implements DeclaredType {}
