package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type parameter, for an API that has only Java as its target.
 *
 * @param choices the types that it may stand for; any, if there are none
 */
public record Generic(String name, String doc, Span span, List<Name> choices) implements DeclaredType {
    @Override
    public @Nullable String cName() {
        return null;
    }
}
