package dev.accord.internal.generator.derive;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Rule;
import java.util.ArrayList;
import java.util.List;

/** A check of one typed rule: a control call that must succeed, and the same call with the rule's condition met. */
public record DerivedCase(String id, Function function, Rule rule, Plan plan) {
    /** How the case runs. */
    public sealed interface Plan {}

    /** Two scripts, each of which starts from nothing and ends in the call under test. */
    public record Scripts(List<ScriptStep> control, List<ScriptStep> violation, String code) implements Plan {}

    /** The spec does not say how to get there. */
    public record Unreachable(String reason) implements Plan {}

    public static List<DerivedCase> of(Api api) {
        List<DerivedCase> cases = new ArrayList<>();
        for (Function function : api.all(Function.class)) {
            for (Rule rule : function.rules()) {
                if (rule.form() instanceof Rule.Refusal refusal) {
                    cases.add(new DerivedCase(
                            api.name() + "/derived/" + rule.name(), function, rule, plan(api, function, refusal)));
                }
            }
        }
        return cases;
    }

    private static Plan plan(Api api, Function function, Rule.Refusal refusal) {
        if (!function.isHost()) {
            return new Unreachable("recipes run on the host, and " + function.name() + " is a device function");
        }
        try {
            return new Scripts(
                    new Trial(api, function).control(refusal.when()),
                    new Trial(api, function).violation(refusal.when()),
                    refusal.code().text());
        } catch (NoRecipeException e) {
            return new Unreachable(String.valueOf(e.getMessage()));
        }
    }

    /** The case in the spec's own notation. */
    public String listing() {
        return switch (plan) {
            case Unreachable(String reason) -> "// Blocked: " + reason;
            case Scripts scripts ->
                "// The last call must succeed.\n" + lines(scripts.control()) + "\n// The last call must fail with "
                        + scripts.code() + ".\n" + lines(scripts.violation());
        };
    }

    private static String lines(List<ScriptStep> script) {
        return script.stream().map(step -> step + "\n").collect(joining());
    }
}
