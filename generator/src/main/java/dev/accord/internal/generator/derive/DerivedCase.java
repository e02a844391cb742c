package dev.accord.internal.generator.derive;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A check of one typed rule: calls that meet its condition, and for a refusal a control call that must succeed. */
public record DerivedCase(String id, Function function, Rule rule, Plan plan) {
    /** How the case runs. */
    public sealed interface Plan {}

    /** Scripts, each of which starts from nothing. */
    public record Scripts(List<Run> runs) implements Plan {}

    /** The spec does not say how to get there. */
    public record Unreachable(String reason) implements Plan {}

    /**
     * A script that ends in the call under test.
     *
     * @param code what that call must answer; null for a control, whose failure only shows that the case proves nothing
     */
    public record Run(List<ScriptStep> steps, @Nullable String code) {}

    /** One case by its id, with no plan made for the others. */
    public static DerivedCase find(Api api, String id) {
        Function owner =
                api.references().ownerOf(id.substring(id.lastIndexOf('/') + 1)).orElseThrow();
        return of(api, owner, id::equals).getFirst();
    }

    public static List<DerivedCase> of(Api api) {
        return api.all(Function.class).stream()
                .flatMap(function -> of(api, function, _ -> true).stream())
                .toList();
    }

    private static List<DerivedCase> of(Api api, Function function, Predicate<String> wanted) {
        List<DerivedCase> cases = new ArrayList<>();
        for (Rule rule : function.rules()) {
            boolean typed = rule.form() instanceof Rule.Refusal || rule.form() instanceof Rule.Acceptance;
            String id = api.name() + "/derived/" + rule.name();
            if (typed
                    && wanted.test(id)
                    && !rule.history().isRejected()
                    && !function.history().isRejected()) {
                cases.add(new DerivedCase(id, function, rule, plan(api, function, rule)));
            }
        }
        return cases;
    }

    private static Plan plan(Api api, Function function, Rule rule) {
        if (!function.isHost() || !function.returns().canFail()) {
            return new Unreachable(
                    "a derived case judges the status of a host function, and " + function.name() + " has none");
        }
        try {
            List<Run> runs = new ArrayList<>();
            Supplier<Trial> trial = () -> new Trial(api, function, rule);
            if (rule.form() instanceof Rule.Refusal(Expr when, Name code)) {
                runs.add(new Run(trial.get().avoiding(when), null));
                runs.add(new Run(trial.get().meeting(when), code.text()));
                trial.get().farthest(when).ifPresent(steps -> runs.add(new Run(steps, code.text())));
            } else if (rule.form() instanceof Rule.Acceptance acceptance) {
                runs.add(new Run(
                        trial.get().meeting(acceptance.when()), api.errors().describe(0, "")));
            }
            return new Scripts(runs);
        } catch (NoRecipeException e) {
            return new Unreachable(String.valueOf(e.getMessage()));
        }
    }

    /** The case in the spec's own notation. */
    public String listing() {
        return switch (plan) {
            case Unreachable(String reason) -> "// Blocked: " + reason;
            case Scripts(List<Run> runs) ->
                runs.stream()
                        .map(run -> (run.code() == null
                                        ? "// A control: the last call must succeed.\n"
                                        : "// The last call must answer " + run.code() + ".\n")
                                + run.steps().stream().map(step -> step + "\n").collect(joining()))
                        .collect(joining("\n"));
        };
    }
}
