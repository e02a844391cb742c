package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.History;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Spells out the provider rules that a function's other clauses stand for, so that every later stage deals with rules
 * alone. They are added before names are resolved, and are then checked like written ones.
 */
final class ImpliedRules {
    private ImpliedRules() {}

    static List<Rule> of(Api api, Function function) {
        List<Rule> rules = new ArrayList<>();
        if (function.isHost() && function.returns().canFail()) {
            capabilities(api, function, rules);
            states(api, function, rules);
        }
        return rules;
    }

    private static void capabilities(Api api, Function function, List<Rule> rules) {
        List<Expr> all = new ArrayList<>();
        for (Clause.Needs needs : function.clauses(Clause.Needs.class)) {
            Span span = needs.member().span();
            Expr granted = api.granted(function, needs.type().text()).orElse(null);
            if (granted == null
                    || !(api.types().get(needs.type().text()) instanceof Enumeration set)
                    || set.member(needs.member().text()).isEmpty()) {
                return;
            }
            Expr bit = new Expr.Select(
                    new Expr.Variable(set.name(), span), needs.member().text(), span);
            all.add(new Expr.Binary(Operator.HAS, granted, bit, span));
            if (needs.otherwise() != null) {
                rules.add(rule(
                        function,
                        "needs_" + Words.snake(needs.member().text()),
                        "Without `" + needs.member() + "` the call is refused.",
                        span,
                        new Rule.Refusal(new Expr.Binary(Operator.LACKS, granted, bit, span), needs.otherwise())));
            }
        }
        // A case cannot guess a value that only the provider can give, such as a peer's address.
        boolean callable = !all.isEmpty()
                && api.inputs(function).stream()
                        .noneMatch(it -> it.example() == null
                                && holdsOpaque(api, it.type().name()));
        if (callable) {
            all.stream()
                    .reduce((a, b) -> new Expr.Binary(Operator.AND, a, b, b.span()))
                    .ifPresent(when -> rules.add(rule(
                            function,
                            "works",
                            "Where what it needs was granted, a valid call succeeds.",
                            when.span(),
                            new Rule.Acceptance(when))));
        }
    }

    private static void states(Api api, Function function, List<Rule> rules) {
        List<Clause.Moves> all = function.clauses(Clause.Moves.class);
        Set<String> done = new HashSet<>();
        for (Clause.Moves moves : all) {
            Name code = moves.otherwise();
            String parameter = moves.parameter().text();
            if (code != null
                    && done.add(parameter)
                    && function.parameter(parameter)
                                    .map(it -> api.types().get(it.type().name().text()))
                                    .orElse(null)
                            instanceof Handle handle) {
                handle.states().stream()
                        .filter(state -> all.stream()
                                .noneMatch(it -> it.parameter().text().equals(parameter)
                                        && it.from().text().equals(state.text())))
                        .forEach(state -> rules.add(rule(
                                function,
                                parameter + "_" + state,
                                "The call is refused while `" + parameter + "` is _" + state + "_.",
                                code.span(),
                                new Rule.Refusal(
                                        new Expr.Is(
                                                new Expr.Variable(parameter, code.span()), state.text(), code.span()),
                                        code))));
            }
        }
    }

    private static Rule rule(Function function, String name, String doc, Span span, Rule.Form form) {
        return new Rule(
                function.name() + "." + name,
                doc,
                span,
                History.NONE,
                Rule.Party.PROVIDER,
                Rule.Strength.MUST,
                null,
                form);
    }

    private static boolean holdsOpaque(Api api, Name type) {
        return api.types().get(type.text()) instanceof Struct struct
                ? struct.fields().stream()
                        .anyMatch(it -> isOpaque(api, it.type().name()))
                : isOpaque(api, type);
    }

    private static boolean isOpaque(Api api, Name type) {
        return api.types().get(type.text()) instanceof Alias alias && alias.opaque();
    }
}
