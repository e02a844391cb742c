package dev.accord.internal.gate.specs;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.change.Trait;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import java.util.List;
import java.util.stream.Stream;

/** Functions: their presence, signatures and bodies. */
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
                    if (old.body().isPresent() || current.body().isPresent()) {
                        body(old, current, report);
                    }
                });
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

    static String argument(Function function, Name parameter) {
        return "argument "
                + (function.parameters().stream().map(Parameter::name).toList().indexOf(parameter.text()) + 1);
    }
}
