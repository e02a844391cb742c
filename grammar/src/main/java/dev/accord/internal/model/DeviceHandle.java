package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * An object as a kernel sees it: a pointer to storage that the caller provides and a host function fills in.
 *
 * @param storage that storage's size in bytes
 */
public record DeviceHandle(
        String name,
        String doc,
        Span span,
        History history,
        @Nullable String cName,
        long storage) implements DeclaredType {}
