package dev.accord.internal.generator.derive;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.Struct;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The arguments of the call under test, and through its handles those of the calls that created them. */
final class Arguments {
    /**
     * A place among the arguments of some call.
     *
     * @param recipe the recipe that the call starts, or null for the call under test
     */
    record Spot(Place place, @Nullable String recipe) {}

    private final Api api;
    private final Function function;
    private final Script script;
    private final Map<String, Expr> chosen = new LinkedHashMap<>();

    Arguments(Api api, Function function, Script script) {
        this.api = api;
        this.function = function;
        this.script = script;
    }

    Map<String, Expr> all() {
        api.inputs(function).forEach(this::of);
        return chosen;
    }

    /** An input's argument, which is the usual one unless another was chosen. */
    Optional<Expr> of(Parameter input) {
        if (!chosen.containsKey(input.name())) {
            script.usual(function, input).ifPresent(value -> chosen.put(input.name(), value));
        }
        return Optional.ofNullable(chosen.get(input.name()));
    }

    /** As {@link #of}, but it runs no recipe. */
    @Nullable
    Expr preferred(Parameter input) {
        return chosen.getOrDefault(input.name(), input.example());
    }

    void choose(Parameter input, Setup setup) {
        chosen.put(input.name(), new Expr.Variable(setup.name(), input.span()));
    }

    Spot spot(Expr path) {
        if (path instanceof Expr.Variable variable) {
            return new Spot(Place.of(api, function.parameter(variable.name()).orElseThrow()), null);
        }
        if (path instanceof Expr.Select select) {
            Spot outer = spot(select.target());
            if (outer.place().type() instanceof Struct struct
                    && struct.field(select.field()).isPresent()) {
                return new Spot(outer.place().field(api, select.field()), outer.recipe());
            }
            if (outer.place().type() instanceof Handle handle
                    && current(outer).orElse(null) instanceof Expr.Variable recipe) {
                List<Parameter> inputs = api.inputs(script.maker(recipe.name()).function());
                Optional<Parameter> source = inputs.stream()
                        .filter(it -> it.name().equals(select.field()))
                        .findFirst()
                        .or(() -> inputs.stream()
                                .filter(it -> String.valueOf(handle.parent())
                                        .equals(it.type().name().text()))
                                .findFirst());
                if (source.isPresent()) {
                    return new Spot(Place.of(api, source.get()), recipe.name());
                }
            }
        }
        throw new NoRecipeException(
                "a case can set a parameter, a field, or what a handle was created with, but not " + path);
    }

    /** What is there now; empty where it is left zero. */
    Optional<Expr> current(Spot spot) {
        return whole(spot).flatMap(spot.place()::read);
    }

    void set(Spot spot, Expr value) {
        Expr changed = spot.place().write(whole(spot).orElse(null), value);
        (spot.recipe() == null ? chosen : script.maker(spot.recipe()).arguments())
                .put(spot.place().input().name(), changed);
    }

    /** Rewrites an expression over the function's parameters as one over the script's variables. */
    Expr outside(Expr expr) {
        return switch (expr) {
            case Expr.Variable _, Expr.Select _ -> current(spot(expr)).orElse(new Expr.Int(0, expr.span()));
            case Expr.Binary binary ->
                new Expr.Binary(binary.operator(), outside(binary.left()), outside(binary.right()), expr.span());
            case Expr.Int _, Expr.Text _, Expr.Null _, Expr.Symbol _, Expr.Is _, Expr.Literal _, Expr.With _ -> expr;
        };
    }

    private Optional<Expr> whole(Spot spot) {
        Parameter input = spot.place().input();
        return spot.recipe() == null
                ? of(input)
                : Optional.ofNullable(script.maker(spot.recipe()).arguments().get(input.name()));
    }
}
