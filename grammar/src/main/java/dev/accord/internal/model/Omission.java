package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;

/**
 * What a provider's headers have and the spec leaves out on purpose.
 *
 * @param patterns C names and headers' paths, in which {@code *} stands for any text
 */
public record Omission(String doc, Span span, List<String> patterns, String reason) implements Declaration {
    @Override
    public String name() {
        return String.join(", ", patterns);
    }
}
