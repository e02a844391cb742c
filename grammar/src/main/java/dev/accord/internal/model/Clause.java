package dev.accord.internal.model;

/** A statement in a function's body. */
public sealed interface Clause
        permits Clause.Needs, Clause.Outcome, Clause.Moves, Clause.Binds, Clause.Releases, Clause.InScope, Rule {

    /** The function may be called only where this capability was granted. */
    record Needs(Name type, Name member) implements Clause {
        @Override
        public String toString() {
            return type + "." + member;
        }
    }

    /**
     * A code that is an ordinary outcome, not an error.
     *
     * @param retry whether it means that nothing happened, and that the call may be made again
     */
    record Outcome(Name code, boolean retry) implements Clause {}

    /** On success the handle changes state. */
    record Moves(Name parameter, Name from, Name to) implements Clause {}

    /** On success {@code holder} holds {@code held} until it is released. */
    record Binds(Name held, Name holder) implements Clause {}

    /** On success the handle is gone. */
    record Releases(Name parameter) implements Clause {}

    /** A scope in which a device function may be called. */
    record InScope(Name scope) implements Clause {}
}
