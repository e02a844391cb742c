package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/** Something that a spec names and can document. */
public interface Element {
    String name();

    /** AsciiDoc, with links such as <code>{fn send}</code>; empty when there is none. */
    String doc();

    /** Where the name is declared. */
    Span span();

    default History history() {
        return History.NONE;
    }

    /** The version that added this, or null when it is as old as the first. */
    default @Nullable Name since() {
        return history().since();
    }
}
