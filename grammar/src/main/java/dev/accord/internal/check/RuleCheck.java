package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Rule;

/** A rule says something, in the form that fits the party that it binds. */
final class RuleCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        for (Function function : api.all(Function.class)) {
            for (Rule rule : function.rules()) {
                if (rule.doc().isEmpty() && rule.condition().isEmpty()) {
                    findings.add(
                            rule.span(),
                            Code.BAD_RULE,
                            rule.name() + " says nothing",
                            "put its text in a /// comment above it");
                }
                if (rule.party() == Rule.Party.CALLER
                        && (rule.form() instanceof Rule.Refusal || rule.form() instanceof Rule.Acceptance)) {
                    findings.add(
                            rule.span(),
                            Code.BAD_RULE,
                            "a promised answer binds the provider, not the caller",
                            "write `provider`");
                }
                if (rule.party() == Rule.Party.PROVIDER && rule.form() instanceof Rule.Precondition) {
                    findings.add(
                            rule.span(),
                            Code.BAD_RULE,
                            "a provider's condition needs an outcome",
                            "write `when CONDITION fails CODE`");
                }
            }
        }
    }
}
