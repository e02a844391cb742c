package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that only a C header has. Its name is C's own, with no prefix added.
 *
 * @param parameters a function-like macro's; null for anything else
 * @param text the C type, the other name, or the macro's body
 */
public record Definition(
        String name,
        String doc,
        Span span,
        History history,
        Kind kind,
        @Nullable List<Name> parameters,
        String text) implements Declaration {
    /** The keyword that declares it. */
    public enum Kind {
        TYPEDEF,
        ALIAS,
        MACRO
    }
}
