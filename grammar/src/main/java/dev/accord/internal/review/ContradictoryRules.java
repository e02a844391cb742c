package dev.accord.internal.review;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A function's {@code must} rules, in its last version, cannot all be obeyed: no call meets what is asked of the caller,
 * a call that must be made so is refused, or one condition has two answers.
 */
final class ContradictoryRules implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        Timeline timeline = new Timeline(api);
        for (Function function : api.all(Function.class)) {
            if (function.rules().size() < 2) {
                continue;
            }
            Map<String, TypeRef> variables = Facts.variables(function);
            List<Rule> rules = function.rules().stream()
                    .filter(it ->
                            it.strength() == Rule.Strength.MUST && !it.history().isRejected())
                    .filter(it -> timeline.of(it).end() >= timeline.of(function).end())
                    .filter(it -> Facts.condition(it)
                            .map(condition -> new Facts(api, variables).assume(condition))
                            .orElse(true))
                    .toList();
            callers(api, variables, rules, warnings);
            providers(rules, warnings);
        }
    }

    private static void callers(Api api, Map<String, TypeRef> variables, List<Rule> rules, Warnings warnings) {
        Facts all = new Facts(api, variables);
        List<Rule> earlier = new ArrayList<>();
        for (Rule rule : rules) {
            if (rule.form() instanceof Rule.Precondition(Expr condition)) {
                if (!all.assume(condition)) {
                    // Assuming them again after this one finds the rule that completes the contradiction.
                    Facts again = new Facts(api, variables);
                    again.assume(condition);
                    earlier.stream()
                            .filter(it -> !again.assume(Facts.condition(it).orElseThrow()))
                            .findFirst()
                            .ifPresent(other -> warn(rule, other, "no call obeys both", warnings));
                    return;
                }
                earlier.add(rule);
            }
        }
    }

    private static void providers(List<Rule> rules, Warnings warnings) {
        Map<String, Rule> demanded = new HashMap<>();
        rules.stream()
                .filter(it -> it.form() instanceof Rule.Precondition)
                .forEach(it -> terms(it).forEach(term -> demanded.putIfAbsent(term, it)));
        Map<Set<String>, Rule> answered = new HashMap<>();
        for (Rule rule : rules) {
            if (rule.form() instanceof Rule.Refusal || rule.form() instanceof Rule.Acceptance) {
                Set<String> terms = terms(rule);
                Rule other = answered.putIfAbsent(terms, rule);
                if (other != null && !answer(other).equals(answer(rule))) {
                    warn(rule, other, "they give one condition two answers", warnings);
                } else if (rule.form() instanceof Rule.Refusal
                        && demanded.keySet().containsAll(terms)) {
                    warn(
                            rule,
                            requireNonNull(demanded.get(terms.iterator().next())),
                            "it refuses every correct call",
                            warnings);
                }
            }
        }
    }

    private static Set<String> terms(Rule rule) {
        return Facts.condition(rule).stream()
                .flatMap(it -> Facts.terms(it).stream())
                .map(Expr::toString)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String answer(Rule rule) {
        return rule.form() instanceof Rule.Refusal refusal ? refusal.code().text() : "";
    }

    private static void warn(Rule rule, Rule other, String why, Warnings warnings) {
        warnings.add(
                Code.CONTRADICTORY_RULES,
                rule.name(),
                rule.span(),
                rule.name() + " contradicts " + other.name() + ": " + why);
    }
}
