package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.TypeRef;
import java.util.Map;

/** A rule's condition can never hold, or the rule is in none of its function's versions. */
final class DeadRules implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        Timeline timeline = new Timeline(api);
        for (Function function : api.all(Function.class)) {
            Map<String, TypeRef> variables = Facts.variables(function);
            Timeline.Life life = timeline.of(function);
            for (Rule rule : function.rules()) {
                if (!life.isEmpty() && life.within(timeline.of(rule)).isEmpty()) {
                    warnings.add(
                            Code.DEAD_RULE,
                            rule.name(),
                            rule.span(),
                            "no version has both " + function.name() + " and its rule " + rule.name());
                }
                Facts.condition(rule)
                        .filter(condition -> !new Facts(api, variables).assume(condition))
                        .ifPresent(condition -> warnings.add(
                                Code.DEAD_RULE, rule.name(), rule.span(), "no call can meet `" + condition + "`"));
            }
        }
    }
}
