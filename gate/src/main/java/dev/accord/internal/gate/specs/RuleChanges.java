package dev.accord.internal.gate.specs;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rules. Asking more of callers breaks programs, and so does promising less of providers. The opposite changes break
 * no program that exists, but an older provider may not meet them.
 */
final class RuleChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Map<String, Function> oldOwners = owners(before);
        Map<String, Function> newOwners = owners(after);
        Pairs<Rule> rules = Pairs.of(rules(before), rules(after));
        // The rules of a function that came or went are part of that change.
        rules.removed().stream()
                .filter(it -> after.functions().containsKey(owner(oldOwners, it)))
                .forEach(it -> changes.add(new Change(
                        ChangeKind.RULE_REMOVED,
                        severity(it, it.strength(), false),
                        before.idOf(it),
                        "the " + describe(it) + " was removed",
                        it.span())));
        rules.added().stream()
                .filter(it -> before.functions().containsKey(owner(newOwners, it)))
                .forEach(it -> changes.add(new Change(
                        ChangeKind.RULE_ADDED,
                        severity(it, it.strength(), true),
                        after.idOf(it),
                        "the " + describe(it) + " is new",
                        it.span())));
        rules.forEachKept((old, current) -> {
            String id = after.idOf(current);
            Function oldOwner = requireNonNull(oldOwners.get(old.name()));
            Function newOwner = requireNonNull(newOwners.get(current.name()));
            if (old.party() != current.party() || !oldOwner.name().equals(newOwner.name())) {
                changes.add(new Change(
                        ChangeKind.RULE_ID_REUSED,
                        Severity.BREAKING,
                        id,
                        "it bound " + describe(old, oldOwners) + ", and now binds " + describe(current, newOwners),
                        current.span()));
            } else if (!old.condition().equals(current.condition())
                    && !Signatures.sayTheSame(oldOwner, old.condition(), newOwner, current.condition())) {
                changes.add(changed(id, old, oldOwner, current, newOwner));
            } else if (!old.doc().equals(current.doc())
                    && !DocLink.plain(old.doc()).equals(DocLink.plain(current.doc()))) {
                changes.add(new Change(
                        ChangeKind.RULE_REWORDED,
                        current.condition().isEmpty() ? Severity.RISKY : Severity.COMPATIBLE,
                        id,
                        "its text changed",
                        current.span()));
            }
            if (old.strength() != current.strength()) {
                boolean stricter = current.strength().compareTo(old.strength()) < 0;
                changes.add(new Change(
                        ChangeKind.RULE_STRENGTH_CHANGED,
                        severity(current, (stricter ? current : old).strength(), stricter),
                        id,
                        "it was a " + Keyword.of(old.strength()) + ", and is now a " + Keyword.of(current.strength()),
                        current.span()));
            }
        });
    }

    private static Change changed(String id, Rule old, Function oldOwner, Rule current, Function newOwner) {
        String message = "it was " + (old.condition().isEmpty() ? "prose" : "(" + old.condition() + ")")
                + ", and is now " + (current.condition().isEmpty() ? "prose" : "(" + current.condition() + ")");
        // Giving prose a typed form, or the reverse, need not change what it says.
        Severity severity =
                old.condition().isEmpty() || current.condition().isEmpty() || current.strength() != Rule.Strength.MUST
                        ? Severity.RISKY
                        : Severity.BREAKING;
        if (old.form() instanceof Rule.Precondition(Expr was) && current.form() instanceof Rule.Precondition(Expr is)) {
            boolean allowsAll = new Implication(oldOwner, newOwner).holds(was, is);
            boolean allowsNoMore = new Implication(newOwner, oldOwner).holds(is, was);
            message += allowsAll && allowsNoMore
                    ? ", which means the same"
                    : allowsAll ? ", which asks less of callers" : allowsNoMore ? ", which asks more of callers" : "";
            severity = !allowsAll ? severity : allowsNoMore ? Severity.COMPATIBLE : Severity.RISKY;
        }
        return new Change(ChangeKind.RULE_CHANGED, severity, id, message, current.span());
    }

    /** Without those that an {@code else} implies: they are named after parameters, and their clause is compared. */
    private static List<Rule> rules(Api api) {
        return api.all(Function.class).stream()
                .flatMap(function -> function.rules().stream().filter(rule -> !isImpliedByElse(function, rule)))
                .toList();
    }

    private static boolean isImpliedByElse(Function function, Rule rule) {
        return rule.form() instanceof Rule.Refusal refusal
                && function.clauses().stream()
                        .map(it -> it instanceof Clause.Moves moves
                                ? moves.otherwise()
                                : it instanceof Clause.Needs needs ? needs.otherwise() : null)
                        .anyMatch(refusal.code()::equals);
    }

    private static Severity severity(Rule rule, Rule.Strength strength, boolean stricter) {
        if (strength != Rule.Strength.MUST) {
            return Severity.COMPATIBLE;
        }
        return stricter == (rule.party() == Rule.Party.CALLER) ? Severity.BREAKING : Severity.RISKY;
    }

    private static String describe(Rule rule, Map<String, Function> owners) {
        return "the " + Keyword.of(rule.party()) + " of " + owner(owners, rule)
                + (rule.condition().isEmpty() ? "" : " (" + rule.condition() + ")");
    }

    private static String describe(Rule rule) {
        return Keyword.of(rule.party()) + "'s " + Keyword.of(rule.strength()) + " rule";
    }

    private static String owner(Map<String, Function> owners, Rule rule) {
        return requireNonNull(owners.get(rule.name())).name();
    }

    private static Map<String, Function> owners(Api api) {
        Map<String, Function> owners = new HashMap<>();
        api.all(Function.class)
                .forEach(function -> function.rules().forEach(rule -> owners.put(rule.name(), function)));
        return owners;
    }
}
