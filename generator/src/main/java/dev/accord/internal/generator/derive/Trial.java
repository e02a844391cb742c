package dev.accord.internal.generator.derive;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Setup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Builds one script that ends in a call whose arguments meet a rule's condition, or just fail to. */
final class Trial {
    private static final Set<Operator> NOT_MET_BY_ZERO =
            Set.of(Operator.GREATER, Operator.AT_LEAST, Operator.UNEQUAL, Operator.HAS);

    private final Api api;
    private final Function function;
    private final Recipes recipes;
    private final Script script;
    private final Map<String, Expr> arguments = new LinkedHashMap<>();

    Trial(Api api, Function function) {
        this.api = api;
        this.function = function;
        this.recipes = new Recipes(api);
        this.script = new Script(api);
    }

    List<ScriptStep> violation(Expr condition) {
        Recipes.conjuncts(condition).forEach(this::meet);
        return finish();
    }

    /** Meets every part of the condition but the last, so that the two calls differ as little as they can. */
    List<ScriptStep> control(Expr condition) {
        List<Expr> parts = Recipes.conjuncts(condition).toList();
        parts.subList(0, parts.size() - 1).forEach(this::meet);
        avoid(parts.getLast());
        return finish();
    }

    private List<ScriptStep> finish() {
        function.rules().forEach(this::respect);
        api.inputs(function).forEach(this::argument);
        script.call(function, arguments);
        return script.steps();
    }

    /** Keeps a default of zero or null from breaking another of the function's rules. */
    private void respect(Rule rule) {
        try {
            if (rule.form() instanceof Rule.Refusal refusal
                    && refusal.when() instanceof Expr.Binary when
                    && when.operator() != Operator.AND) {
                avoid(when);
            } else if (rule.form() instanceof Rule.Precondition(Expr condition)) {
                Recipes.conjuncts(condition)
                        .filter(part -> part instanceof Expr.Binary it
                                && NOT_MET_BY_ZERO.contains(it.operator())
                                && current(place(it.left())).isEmpty())
                        .forEach(this::meet);
            }
        } catch (NoRecipeException _) {
            // That rule is about something that a case cannot set, so the recipes decide it.
        }
    }

    private Optional<Expr> argument(Parameter input) {
        if (!arguments.containsKey(input.name())) {
            script.usual(function, input).ifPresent(value -> arguments.put(input.name(), value));
        }
        return Optional.ofNullable(arguments.get(input.name()));
    }

    private void meet(Expr part) {
        if (part instanceof Expr.Is is) {
            Parameter input = handleParameter(is);
            if (is.what().equals(Expr.Is.HELD)) {
                hold(input);
            } else if (api.types().get(is.what()) instanceof Handle derived) {
                choose(
                        input,
                        recipes.giving(derived)
                                .findFirst()
                                .orElseThrow(() -> new NoRecipeException("no recipe gives a " + is.what())));
            } else {
                reach(input, List.of(is.what()));
            }
        } else if (part instanceof Expr.Binary comparison) {
            Place place = place(comparison.left());
            Expr bound = outside(comparison.right());
            set(
                    place,
                    comparison.operator() == Operator.UNEQUAL && bound instanceof Expr.Null
                            ? nonNull(place)
                            : Boundary.meeting(comparison.operator(), bound, place.type(), current(place)));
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
            Place place = place(comparison.left());
            // The spec's own example is taken to be valid.
            if (current(place).isEmpty()) {
                Expr bound = outside(comparison.right());
                if (comparison.operator() == Operator.EQUAL && bound instanceof Expr.Null) {
                    set(place, nonNull(place));
                } else {
                    Boundary.avoiding(comparison.operator(), bound, place.type())
                            .ifPresent(value -> set(place, value));
                }
            }
        }
    }

    private Parameter handleParameter(Expr.Is is) {
        return function.parameter(is.subject().toString())
                .orElseThrow(() -> new NoRecipeException("a case can choose a parameter, but not " + is.subject()));
    }

    private void choose(Parameter input, Setup setup) {
        arguments.put(input.name(), new Expr.Variable(setup.name(), input.span()));
    }

    /** Stops the parameter's usual recipe early if it passes through the state, or else any other that does. */
    private void reach(Parameter input, List<String> states) {
        Expr preferred = arguments.getOrDefault(input.name(), input.example());
        List<Setup> candidates = Stream.concat(
                        preferred instanceof Expr.Variable it ? Stream.of(recipes.named(it.name())) : Stream.empty(),
                        recipes.giving(api.type(input.type())))
                .toList();
        for (String state : states) {
            for (Setup setup : candidates) {
                OptionalInt count = recipes.callsToReach(setup, state);
                if (count.isPresent()) {
                    script.run(setup, count.getAsInt());
                    choose(input, setup);
                    return;
                }
            }
        }
        throw new NoRecipeException(
                "no recipe brings a " + input.type().name() + " to the state " + String.join(" or ", states));
    }

    private void hold(Parameter input) {
        String held = argument(input).map(Expr::toString).orElse(input.name());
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

    private Place place(Expr path) {
        return Place.of(api, function, path);
    }

    private Optional<Expr> current(Place place) {
        return argument(place.input()).flatMap(place::read);
    }

    private void set(Place place, Expr value) {
        arguments.put(place.input().name(), place.write(argument(place.input()).orElse(null), value));
    }

    private Expr nonNull(Place place) {
        Parameter required = place.input().with(place.reference().required(), null);
        return script.nonNull(function, required)
                .orElseThrow(() -> new NoRecipeException(place.input().name() + " needs an example that is not null"));
    }

    /** Rewrites an expression over the function's parameters as one over the script's variables. */
    private Expr outside(Expr expr) {
        return switch (expr) {
            case Expr.Variable variable ->
                argument(function.parameter(variable.name()).orElseThrow()).orElse(new Expr.Int(0, expr.span()));
            case Expr.Select select -> {
                Expr target = outside(select.target());
                yield script.kept(target, select.field()).orElse(new Expr.Select(target, select.field(), expr.span()));
            }
            case Expr.Binary binary ->
                new Expr.Binary(binary.operator(), outside(binary.left()), outside(binary.right()), expr.span());
            case Expr.Int _, Expr.Text _, Expr.Null _, Expr.Symbol _, Expr.Is _, Expr.Literal _, Expr.With _ -> expr;
        };
    }
}
