package dev.accord.internal.generator.derive;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.Type;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers what a spec's recipes give, without running them. */
record Recipes(Api api) {
    Setup named(String name) {
        return requireNonNull(api.setups().get(name), name);
    }

    Type product(Setup setup) {
        return api.references().product(setup);
    }

    /** The recipes whose value may be passed as this type, in the spec's order. */
    Stream<Setup> giving(Type type) {
        return api.references().recipesFor(type);
    }

    /** How many of a recipe's calls to make to leave its value in a state: as many as possible. */
    OptionalInt callsToReach(Setup setup, String state) {
        return IntStream.iterate(setup.calls().size(), count -> count > 0, count -> count - 1)
                .filter(count -> state.equals(stateAfter(setup, count)))
                .findFirst();
    }

    @Nullable
    String stateAfter(Setup setup, int count) {
        if (!(product(setup) instanceof Handle handle) || handle.states().isEmpty()) {
            return null;
        }
        String state = handle.states().getFirst().text();
        for (Call call : setup.calls().subList(1, count)) {
            for (Clause.Moves moves : api.function(call.function().text()).clauses(Clause.Moves.class)) {
                // An argument that is left out is the recipe's own value, if that fits.
                boolean own = call.argument(moves.parameter().text())
                        .map(it -> it.toString().equals(setup.name()))
                        .orElse(true);
                if (own && moves.from().text().equals(state)) {
                    state = moves.to().text();
                }
            }
        }
        return state;
    }

    /** The state that a function's own clauses ask of a parameter. */
    static Optional<String> requiredState(Function function, Parameter parameter) {
        Stream<String> moved = function.clauses(Clause.Moves.class).stream()
                .filter(it -> it.parameter().text().equals(parameter.name()))
                .map(it -> it.from().text());
        Stream<String> demanded = function.rules().stream()
                .flatMap(rule -> rule.form() instanceof Rule.Precondition(Expr condition)
                        ? conjuncts(condition)
                        : Stream.empty())
                .flatMap(part ->
                        part instanceof Expr.Is is && is.subject().toString().equals(parameter.name())
                                ? Stream.of(is.what())
                                : Stream.empty());
        return Stream.concat(moved, demanded).findFirst();
    }

    static Stream<Expr> conjuncts(Expr condition) {
        return condition instanceof Expr.Binary both && both.operator() == Operator.AND
                ? Stream.concat(conjuncts(both.left()), conjuncts(both.right()))
                : Stream.of(condition);
    }
}
