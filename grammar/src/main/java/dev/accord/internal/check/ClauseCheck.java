package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Type;
import java.util.Optional;
import java.util.stream.Stream;

/** The names in a function's clauses exist, and are of the right kind. */
final class ClauseCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        for (Function function : api.all(Function.class)) {
            function.clauses().forEach(clause -> check(api, function, clause, findings));
            DuplicateNames.distinctNames(
                    function.clauses(Clause.Outcome.class).stream()
                            .map(Clause.Outcome::code)
                            .toList(),
                    findings);
        }
        api.all(Question.class).forEach(question -> findings.function(question.about()));
    }

    private static void check(Api api, Function function, Clause clause, Findings findings) {
        switch (clause) {
            case Clause.Needs needs ->
                findings.type(needs.type(), Enumeration.class, "a set of capabilities")
                        .ifPresent(type -> {
                            if (type.kind() == Enumeration.Kind.CAPABILITIES) {
                                findings.member(needs.member(), type);
                            } else {
                                findings.add(
                                        needs.type().span(),
                                        Code.TYPE_MISMATCH,
                                        needs.type() + " is not a set of capabilities");
                            }
                        });
            case Clause.Outcome outcome -> code(function, outcome.code(), findings);
            case Clause.Moves moves ->
                handle(api, function, moves.parameter(), findings).ifPresent(handle -> {
                    state(handle, moves.from(), findings);
                    state(handle, moves.to(), findings);
                });
            case Clause.Binds binds ->
                Stream.of(binds.held(), binds.holder()).forEach(name -> handle(api, function, name, findings));
            case Clause.Releases(Name released) ->
                handle(api, function, released, findings)
                        .filter(_ -> function.parameters().size() > 1)
                        .ifPresent(_ -> findings.add(
                                released.span(),
                                Code.BAD_CLAUSE,
                                "a function that releases a handle takes nothing else"));
            case Clause.InScope(Name scope) -> {
                if (function.isHost()) {
                    findings.add(scope.span(), Code.BAD_CLAUSE, "only a device function has scopes");
                } else {
                    findings.member(scope, Enumeration.Kind.SCOPES);
                }
            }
            case Rule rule -> {
                if (rule.form() instanceof Rule.Refusal refusal) {
                    code(function, refusal.code(), findings);
                }
            }
        }
    }

    private static void code(Function function, Name code, Findings findings) {
        if (function.returns().canFail()) {
            findings.member(code, Enumeration.Kind.ERRORS);
        } else {
            findings.add(
                    code.span(),
                    Code.BAD_CLAUSE,
                    function.name() + " has no way to report " + code,
                    "make it return a status or a count");
        }
    }

    private static Optional<Handle> handle(Api api, Function function, Name name, Findings findings) {
        Optional<Type> type = findings.parameter(name, function)
                .map(it -> api.types().get(it.type().name().text()));
        if (type.isPresent() && !(type.get() instanceof Handle)) {
            findings.add(name.span(), Code.TYPE_MISMATCH, name + " is not a handle");
        }
        return type.filter(Handle.class::isInstance).map(Handle.class::cast);
    }

    private static void state(Handle handle, Name state, Findings findings) {
        if (!handle.hasState(state.text())) {
            findings.unknown(
                    state,
                    handle.name(),
                    "state",
                    handle.states().stream().map(Name::text).toList());
        }
    }
}
