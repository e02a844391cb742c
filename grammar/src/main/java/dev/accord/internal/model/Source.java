package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A document that rules restate, with its sections, so that none of them can be overlooked.
 *
 * @param name what rules call it, such as {@code fi_msg(3)}
 */
public record Source(String name, String doc, Span span, List<Section> sections) implements Declaration {
    /**
     * One section.
     *
     * @param reason why no rule comes from it, or null if some should
     */
    public record Section(String name, Span span, @Nullable String reason) {}

    /** What follows {@code from} in a rule or a question that comes from a section. */
    public String citation(Section section) {
        return name + ", " + section.name();
    }
}
