package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A function, with its parameters in C order. */
public record Function(
        String name,
        String doc,
        Span span,
        @Nullable Name since,
        Side side,
        List<Parameter> parameters,
        Returns returns,
        List<Clause> clauses)
        implements Declaration {

    /** Where it is called. */
    public enum Side {
        HOST,
        DEVICE
    }

    public boolean isHost() {
        return side == Side.HOST;
    }

    public Optional<Parameter> parameter(String parameter) {
        return parameters.stream().filter(it -> it.name().equals(parameter)).findFirst();
    }

    public <C extends Clause> List<C> clauses(Class<C> kind) {
        return clauses.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public List<Rule> rules() {
        return clauses(Rule.class);
    }

    /** The code that asks the caller to try again, if there is one. */
    public Optional<String> retryCode() {
        return clauses(Clause.Outcome.class).stream()
                .filter(Clause.Outcome::retry)
                .map(it -> it.code().text())
                .findFirst();
    }
}
