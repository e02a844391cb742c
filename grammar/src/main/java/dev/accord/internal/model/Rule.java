package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * A statement that binds one party.
 *
 * @param name the id within its API, such as {@code recv.olen}
 * @param source the document that it restates
 */
public record Rule(
        String name,
        String doc,
        Span span,
        @Nullable Name since,
        Party party,
        Strength strength,
        @Nullable String source,
        Form form)
        implements Element, Clause {

    /** Who must obey. */
    public enum Party {
        CALLER,
        PROVIDER
    }

    /** How firmly. */
    public enum Strength {
        MUST,
        SHOULD,
        MAY
    }

    /** How far a machine can read the rule. */
    public sealed interface Form {}

    /** Only its text says what it means; a written case verifies it. */
    public record Prose() implements Form {}

    /** A condition that holds at every correct call. */
    public record Precondition(Expr condition) implements Form {}

    /** The provider answers with this code when the condition holds. */
    public record Refusal(Expr when, Name code) implements Form {}

    /** No case can exist, for this reason. */
    public record Untestable(String reason) implements Form {}

    /** The typed part as a spec writes it, or empty where the rule has none. */
    public String condition() {
        return switch (form) {
            case Precondition(Expr condition) -> condition.toString();
            case Refusal(Expr when, Name code) -> "when " + when + " fails " + code;
            case Prose _, Untestable _ -> "";
        };
    }

    public Rule withForm(Form other) {
        return new Rule(name, doc, span, since, party, strength, source, other);
    }
}
