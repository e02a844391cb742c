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
        History history,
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

    /** The provider accepts a valid call, when the condition holds if there is one. */
    public record Acceptance(@Nullable Expr when) implements Form {}

    /** No case can exist, for this reason. */
    public record Untestable(String reason) implements Form {}

    /** The typed part as a spec writes it, or empty where the rule has none. */
    public String condition() {
        return switch (form) {
            case Precondition(Expr condition) -> condition.toString();
            case Refusal(Expr when, Name code) -> "when " + when + " fails " + code;
            case Acceptance it -> (it.when() == null ? "" : "when " + it.when() + " ") + "succeeds";
            case Prose _, Untestable _ -> "";
        };
    }

    public Rule withForm(Form other) {
        return new Rule(name, doc, span, history, party, strength, source, other);
    }
}
