package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pointer to a function that the caller supplies and the provider calls. */
public record Callback(
        String name,
        String doc,
        Span span,
        History history,
        @Nullable String cName,
        List<Parameter> parameters,
        Returns returns)
        implements DeclaredType {

    /** Its signature, for whatever deals in functions. */
    public Function asFunction() {
        return new Function(name, doc, span, history, Function.Side.HOST, parameters, false, returns, List.of());
    }
}
