package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A struct of function pointers that starts with its own size and grows only at the end. A slot has the signature of
 * the function that is called {@code via} it.
 */
public record Table(
        String name,
        String doc,
        Span span,
        History history,
        @Nullable String cName,
        List<Slot> slots) implements Declaration {
    /** One pointer. It states its C type where no function is called {@code via} it. */
    public record Slot(
            String name,
            String doc,
            Span span,
            History history,
            @Nullable CType cType) implements Element {}
}
