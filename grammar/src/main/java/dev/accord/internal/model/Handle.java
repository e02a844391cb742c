package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object that the provider owns.
 *
 * @param base the handle that this one can stand in for
 * @param parent the handle that it is opened under, and holds while it lives
 * @param states the first is the state of a new object
 * @param keeps parameters of the creating call that rules may refer to
 */
public record Handle(
        String name,
        String doc,
        Span span,
        @Nullable Name since,
        @Nullable String cName,
        @Nullable Name base,
        @Nullable Name parent,
        List<Name> states,
        List<Struct.Field> keeps)
        implements DeclaredType {

    public boolean hasState(String state) {
        return states.stream().anyMatch(it -> it.text().equals(state));
    }
}
