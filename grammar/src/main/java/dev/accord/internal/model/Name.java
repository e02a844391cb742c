package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;

/** A use of a name, and where it stands. */
public record Name(String text, Span span) {
    @Override
    public String toString() {
        return text;
    }
}
