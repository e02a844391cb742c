package dev.accord.internal.gate;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Rule;
import java.util.List;
import java.util.stream.Stream;

/** Functions: their presence, signatures and clauses. */
final class FunctionChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Symbols.match(
                        Function.class,
                        "function",
                        ChangeKind.FUNCTION_ADDED,
                        ChangeKind.FUNCTION_REMOVED,
                        before,
                        after,
                        changes)
                .forEachKept((old, current) -> {
                    Report report = new Report(changes, Symbols.of(before, old), current.span());
                    if (!report.symbol().equals(Symbols.of(after, current))) {
                        report.add(
                                ChangeKind.FUNCTION_REMOVED,
                                Severity.BREAKING,
                                "C now calls it " + Symbols.of(after, current));
                    }
                    if (old.side() != current.side()) {
                        report.add(
                                ChangeKind.FUNCTION_SIDE_CHANGED,
                                Severity.BREAKING,
                                "it is now a " + Keyword.of(current.side()) + " function");
                    }
                    Signatures.compare(old, current, report);
                    needs(old, current, report);
                    report.traits(ChangeKind.BEHAVIOUR_CHANGED, behaviour(old), behaviour(current));
                    report.traits(ChangeKind.THREADING_CHANGED, threading(old), threading(current));
                    body(old, current, report);
                });
    }

    private static void needs(Function old, Function current, Report report) {
        List<String> was = old.clauses(Clause.Needs.class).stream()
                .map(Clause.Needs::toString)
                .distinct()
                .toList();
        List<String> is = current.clauses(Clause.Needs.class).stream()
                .map(Clause.Needs::toString)
                .distinct()
                .toList();
        is.stream()
                .filter(it -> !was.contains(it))
                .forEach(it -> report.add(ChangeKind.CAPABILITY_REQUIRED, Severity.BREAKING, "it now needs " + it));
        was.stream()
                .filter(it -> !is.contains(it))
                .forEach(it -> report.add(
                        ChangeKind.CAPABILITY_DROPPED,
                        Severity.RISKY,
                        "it no longer needs " + it + ", so every provider must have it"));
    }

    private static Stream<Trait> behaviour(Function function) {
        return function.clauses().stream()
                .flatMap(clause -> switch (clause) {
                    case Clause.Outcome it ->
                        Stream.of((it.retry() ? "asks for a retry with " : "has the ordinary outcome ") + it.code());
                    case Clause.Moves it ->
                        Stream.concat(
                                Stream.of("moves " + argument(function, it.parameter()) + " from " + it.from() + " to "
                                        + it.to()),
                                Stream.ofNullable(it.otherwise())
                                        .map(code -> "answers " + code + " when " + argument(function, it.parameter())
                                                + " is in the wrong state"));
                    case Clause.Needs it ->
                        Stream.ofNullable(it.otherwise()).map(code -> "answers " + code + " without " + it);
                    case Clause.Binds it ->
                        Stream.of("binds " + argument(function, it.held()) + " to " + argument(function, it.holder()));
                    case Clause.Releases it -> Stream.of("releases " + argument(function, it.parameter()));
                    case Clause.InScope it -> Stream.of("has the scope " + it.scope());
                    case Clause.Orders it -> Stream.of("has the ordering " + it.ordering());
                    case Clause.Waits it -> Stream.of("waits for the time in " + argument(function, it.timeout()));
                    case Clause.Serialize _, Clause.ThreadSafe _, Clause.Calls _, Clause.Body _, Rule _ ->
                        Stream.<String>empty();
                })
                .map(Trait::promise);
    }

    private static Stream<Trait> threading(Function function) {
        return Stream.concat(
                function.clauses(Clause.ThreadSafe.class).stream()
                        .map(_ -> Trait.promise("allows any number of threads")),
                function.clauses(Clause.Serialize.class).stream()
                        .flatMap(it -> (it.models().isEmpty()
                                        ? Stream.of("every threading model")
                                        : it.models().stream().map(Name::text))
                                .map(model -> Trait.demand("has callers serialize " + argument(function, it.parameter())
                                        + " under " + model))));
    }

    private static void body(Function old, Function current, Report report) {
        if (!form(old).equals(form(current))) {
            // A program that is already built has its own copy of an inline body.
            Severity severity = !text(old).isEmpty() && !current.isAccessor() ? Severity.RISKY : Severity.BREAKING;
            report.compare(ChangeKind.BODY_CHANGED, severity, "it", form(old), form(current));
        } else if (!text(old).equals(text(current))) {
            report.add(
                    ChangeKind.BODY_CHANGED,
                    Severity.RISKY,
                    "its body changed, and programs that are already built keep the old one");
        } else {
            report.traits(ChangeKind.BODY_CHANGED, guard(old), guard(current));
        }
    }

    private static String form(Function function) {
        return switch (function.body().orElse(null)) {
            case null -> "a function of the library";
            case Clause.Via it ->
                "a call through " + it.ops() + "." + it.slot() + " of " + argument(function, it.parameter());
            case Clause.Inline _ -> "inline";
            case Clause.Does _ -> "a helper";
            case Clause.Accessor it -> it.predefined() ? "a predefined handle" : "a variable";
        };
    }

    private static String text(Function function) {
        return switch (function.body().orElse(null)) {
            case Clause.Inline it -> Signatures.byPosition(function, it.text());
            case Clause.Does it ->
                it.calls().stream().map(call -> call(function, call)).collect(joining());
            case null, default -> "";
        };
    }

    private static String call(Function helper, Call call) {
        return call.arguments().stream()
                .map(it -> it.name() + ": "
                        + Signatures.byPosition(helper, it.value().toString()))
                .sorted()
                .collect(joining(", ", call.function() + "(", ")"));
    }

    private static Stream<Trait> guard(Function function) {
        return function.clauses(Clause.Via.class).stream()
                .filter(Clause.Via::guarded)
                .map(_ -> Trait.safeguard("checks that the provider has the slot"));
    }

    private static String argument(Function function, Name parameter) {
        return "argument "
                + (function.parameters().stream().map(Parameter::name).toList().indexOf(parameter.text()) + 1);
    }
}
