package dev.accord.internal.generator.derive;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Setup;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds one script that ends in a call whose arguments meet a rule's condition, or just fail to. */
final class Trial {
    private static final Set<Operator> NOT_MET_BY_ZERO =
            Set.of(Operator.GREATER, Operator.AT_LEAST, Operator.UNEQUAL, Operator.HAS);

    private final Api api;
    private final Function function;
    private final Rule rule;
    private final Recipes recipes;
    private final Script script;
    private final Arguments arguments;

    Trial(Api api, Function function, Rule rule) {
        this.api = api;
        this.function = function;
        this.rule = rule;
        this.recipes = new Recipes(api);
        this.script = new Script(api);
        this.arguments = new Arguments(api, function, script);
    }

    /** At the condition's very edge. With no condition, any valid call. */
    List<ScriptStep> meeting(@Nullable Expr condition) {
        Stream.ofNullable(condition).flatMap(Recipes::conjuncts).forEach(this::meet);
        return finish(condition);
    }

    /** Meets every part of the condition but the last, so that the two calls differ as little as they can. */
    List<ScriptStep> avoiding(Expr condition) {
        avoid(meetAllButLast(condition));
        return finish(null);
    }

    /** With the type's extreme value, which shows a comparison made in too narrow a type or with the wrong sign. */
    Optional<List<ScriptStep>> farthest(Expr condition) {
        if (!(meetAllButLast(condition) instanceof Expr.Binary last)) {
            return Optional.empty();
        }
        Arguments.Spot spot = arguments.spot(last.left());
        // No buffer can be that long, and another function might not take the value at all.
        boolean isLength = function.typeRefs()
                .flatMap(it -> Stream.ofNullable(it.length()))
                .flatMap(Expr::variables)
                .anyMatch(it -> it.name().equals(spot.place().input().name()));
        return Boundary.extreme(last.operator(), spot.place().type(), last.span())
                .filter(_ -> !isLength && spot.recipe() == null)
                .map(value -> {
                    arguments.set(spot, value);
                    return finish(condition);
                });
    }

    /** Gives the last. */
    private Expr meetAllButLast(Expr condition) {
        List<Expr> parts = Recipes.conjuncts(condition).toList();
        parts.subList(0, parts.size() - 1).forEach(this::meet);
        return parts.getLast();
    }

    private List<ScriptStep> finish(@Nullable Expr met) {
        for (Clause.Needs needs : function.clauses(Clause.Needs.class)) {
            api.granted(function, needs.type().text())
                    .filter(path -> met == null
                            || Recipes.conjuncts(met)
                                    .noneMatch(it -> it.toString().equals(path + " lacks " + needs.member())))
                    .ifPresent(path -> ((Enumeration) api.type(needs.type().text()))
                            .member(needs.member().text())
                            .ifPresent(bit -> meet(new Expr.Binary(
                                    Operator.HAS,
                                    path,
                                    new Expr.Symbol(bit.name(), bit.value(), path.span()),
                                    path.span()))));
        }
        function.rules().stream().filter(other -> !other.equals(rule)).forEach(this::respect);
        script.call(function, arguments.all());
        return script.steps();
    }

    /** Keeps a default of zero or null from breaking another of the function's rules. */
    private void respect(Rule other) {
        try {
            if (other.form() instanceof Rule.Refusal refusal
                    && refusal.when() instanceof Expr.Binary when
                    && when.operator() != Operator.AND) {
                avoid(when);
            } else if (other.form() instanceof Rule.Precondition(Expr condition)) {
                Recipes.conjuncts(condition)
                        .filter(part -> part instanceof Expr.Binary it
                                && NOT_MET_BY_ZERO.contains(it.operator())
                                && arguments.current(arguments.spot(it.left())).isEmpty())
                        .forEach(this::meet);
            }
        } catch (NoRecipeException _) {
            // That rule is about something that a case cannot set, so the recipes decide it.
        }
    }

    private void meet(Expr part) {
        if (part instanceof Expr.Is is) {
            Parameter input = handleParameter(is);
            if (is.what().equals(Expr.Is.HELD)) {
                hold(input);
            } else if (api.types().get(is.what()) instanceof Handle derived) {
                arguments.choose(
                        input,
                        recipes.giving(derived)
                                .findFirst()
                                .orElseThrow(() -> new NoRecipeException("no recipe gives a " + is.what())));
            } else {
                reach(input, List.of(is.what()));
            }
        } else if (part instanceof Expr.Binary comparison) {
            Arguments.Spot spot = arguments.spot(comparison.left());
            Expr bound = arguments.outside(comparison.right());
            arguments.set(
                    spot,
                    comparison.operator() == Operator.UNEQUAL && bound instanceof Expr.Null
                            ? nonNull(spot.place())
                            : Boundary.meeting(
                                    comparison.operator(), bound, spot.place().type(), arguments.current(spot)));
        }
    }

    private void avoid(Expr part) {
        if (part instanceof Expr.Is is
                && api.type(handleParameter(is).type()) instanceof Handle handle
                && handle.hasState(is.what())) {
            Parameter input = handleParameter(is);
            reach(
                    input,
                    Stream.concat(
                                    Recipes.requiredState(function, input).stream(),
                                    handle.states().reversed().stream().map(Name::text))
                            .filter(state -> !state.equals(is.what()))
                            .toList());
        } else if (part instanceof Expr.Binary comparison) {
            Arguments.Spot spot = arguments.spot(comparison.left());
            // The spec's own example is taken to be valid.
            if (arguments.current(spot).isEmpty()) {
                Expr bound = arguments.outside(comparison.right());
                if (comparison.operator() == Operator.EQUAL && bound instanceof Expr.Null) {
                    arguments.set(spot, nonNull(spot.place()));
                } else {
                    Boundary.avoiding(comparison.operator(), bound, spot.place().type())
                            .ifPresent(value -> arguments.set(spot, value));
                }
            }
        }
    }

    private Parameter handleParameter(Expr.Is is) {
        return function.parameter(is.subject().toString())
                .orElseThrow(() -> new NoRecipeException("a case can choose a parameter, but not " + is.subject()));
    }

    /** Stops the parameter's usual recipe early if it passes through the state, or else any other that does. */
    private void reach(Parameter input, List<String> states) {
        List<Setup> candidates = Stream.concat(
                        arguments.preferred(input) instanceof Expr.Variable it
                                ? Stream.of(recipes.named(it.name()))
                                : Stream.empty(),
                        recipes.giving(api.type(input.type())))
                .toList();
        for (String state : states) {
            for (Setup setup : candidates) {
                OptionalInt count = recipes.callsToReach(setup, state);
                if (count.isPresent()) {
                    script.run(setup, count.getAsInt());
                    arguments.choose(input, setup);
                    return;
                }
            }
        }
        throw new NoRecipeException(
                "no recipe brings a " + input.type().name() + " to the state " + String.join(" or ", states));
    }

    private void hold(Parameter input) {
        String held = arguments.of(input).map(Expr::toString).orElse(input.name());
        for (Setup holder : api.setups().values()) {
            Script probe = new Script(api);
            try {
                probe.run(holder);
            } catch (NoRecipeException _) {
                continue;
            }
            if (probe.holds(held)) {
                script.run(holder);
                return;
            }
        }
        throw new NoRecipeException("no recipe holds " + held + ", as a parent or by binding it");
    }

    private Expr nonNull(Place place) {
        return script.nonNull(function, place.input().with(place.reference().required(), null))
                .or(() -> place.fields().isEmpty()
                        ? Optional.of(ScriptStep.fresh(place.input().span()))
                        : Optional.empty())
                .orElseThrow(() -> new NoRecipeException(place.input().name() + " needs an example in which "
                        + place.fields().getLast() + " is not null"));
    }
}
