package dev.accord.internal.conformance.mutant;

import dev.accord.internal.conformance.tamper.Tampering;
import dev.accord.internal.contract.Contract;
import dev.accord.internal.contract.Refusals;
import dev.accord.internal.generator.contract.ContractText;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Rule;
import dev.accord.runtime.Reply;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the mutant of a typed rule from the rule alone. */
final class Derived {
    private final Api api;

    /** By the rule that is turned round in each, which is empty for the API's own. Each is parsed at its first trial, and kept. */
    private final Map<String, Contract> contracts = new ConcurrentHashMap<>();

    Derived(Api api) {
        this.api = api;
    }

    Optional<Mutant> of(Function function, Rule rule) {
        String id = api.idOf(rule);
        return switch (rule.form()) {
            case Rule.Refusal _ ->
                Optional.of(Mutant.ofHost(id, id, sound -> wherever(contract("", () -> api), id, 0, sound)));
            case Rule.Acceptance it ->
                Optional.of(Mutant.ofHost(id, id, sound -> refusing(function, rule, it.when(), sound)));
            case Rule.Prose _, Rule.Precondition _, Rule.Untestable _ -> Optional.empty();
        };
    }

    /** Reports an error where the rule's condition holds, which is where its opposite would demand one. */
    private Tampering refusing(Function function, Rule rule, @Nullable Expr when, Tampering sound) {
        Enumeration.Member error = api.errors().members().stream()
                .filter(it -> it.value() != 0)
                .findFirst()
                .orElseThrow();
        if (when == null) {
            return sound.answering(function.name(), 0, error.value());
        }
        String id = api.idOf(rule);
        Rule opposite = rule.withForm(new Rule.Refusal(when, new Name(error.name(), rule.span())));
        return wherever(contract(id, () -> replacing(function, rule, opposite)), id, error.value(), sound);
    }

    private Api replacing(Function function, Rule rule, Rule other) {
        Function changed = function.with(
                function.parameters(),
                function.clauses().stream()
                        .map(it -> it.equals(rule) ? other : it)
                        .toList());
        return api.with(api.declarations().stream()
                .map(it -> it.equals(function) ? changed : it)
                .toList());
    }

    private Contract contract(String turned, Supplier<Api> source) {
        return contracts.computeIfAbsent(turned, _ -> Contract.parse(ContractText.of(source.get())));
    }

    /** Answers with a code wherever this rule, and no earlier one, demands a refusal. */
    private static Tampering wherever(Contract contract, String rule, long code, Tampering sound) {
        Refusals refusals = new Refusals(contract);
        return sound.instead(".*", call -> {
            boolean demanded = refusals.ruleFor(call.function(), call.arguments())
                    .filter(rule::equals)
                    .isPresent();
            Reply reply = call.make();
            refusals.record(call.function(), call.arguments(), reply);
            return demanded ? new Reply(code, reply.result(), reply.outputs()) : reply;
        });
    }
}
