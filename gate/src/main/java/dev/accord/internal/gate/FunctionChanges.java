package dev.accord.internal.gate;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Rule;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Functions: their presence, signatures and clauses. */
final class FunctionChanges implements Comparison {
    /** Reports a change to one function. */
    private interface Report {
        void add(ChangeKind kind, Severity severity, String message);
    }

    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        CNames oldNames = new CNames(before);
        CNames newNames = new CNames(after);
        Pairs<Function> functions = Pairs.of(before.all(Function.class), after.all(Function.class));
        functions
                .removed()
                .forEach(it -> changes.add(new Change(
                        ChangeKind.FUNCTION_REMOVED,
                        Severity.BREAKING,
                        oldNames.function(it),
                        "the function was removed",
                        it.span())));
        functions
                .added()
                .forEach(it -> changes.add(new Change(
                        ChangeKind.FUNCTION_ADDED,
                        Severity.COMPATIBLE,
                        newNames.function(it),
                        "the function is new",
                        it.span())));
        functions.forEachKept((old, current) -> {
            Report report = (kind, severity, message) ->
                    changes.add(new Change(kind, severity, oldNames.function(old), message, current.span()));
            if (!oldNames.function(old).equals(newNames.function(current))) {
                report.add(
                        ChangeKind.FUNCTION_REMOVED, Severity.BREAKING, "C now calls it " + newNames.function(current));
            }
            if (old.side() != current.side()) {
                report.add(
                        ChangeKind.FUNCTION_SIDE_CHANGED,
                        Severity.BREAKING,
                        "it is now a " + Keyword.of(current.side()) + " function");
            }
            if (!old.returns().describe().equals(current.returns().describe())) {
                report.add(
                        ChangeKind.RESULT_CHANGED,
                        Severity.BREAKING,
                        "it returned " + old.returns().describe() + ", and now returns "
                                + current.returns().describe());
            }
            parameters(old, current, report);
            clauses(old, current, report);
        });
    }

    private static void parameters(Function old, Function current, Report report) {
        if (old.parameters().size() != current.parameters().size()) {
            report.add(
                    ChangeKind.PARAMETERS_CHANGED,
                    Severity.BREAKING,
                    "it took " + names(old) + ", and now takes " + names(current));
            return;
        }
        for (int i = 0; i < old.parameters().size(); i++) {
            Parameter was = old.parameters().get(i);
            Parameter is = current.parameters().get(i);
            if (!was.name().equals(is.name())
                    && (current.parameter(was.name()).isPresent()
                            || old.parameter(is.name()).isPresent())) {
                report.add(
                        ChangeKind.PARAMETERS_CHANGED,
                        Severity.BREAKING,
                        "it took " + names(old) + ", and now takes " + names(current));
                return;
            }
            if (!shape(old, was).equals(shape(current, is))) {
                report.add(
                        ChangeKind.PARAMETERS_CHANGED,
                        Severity.BREAKING,
                        was.name() + " was " + describe(was) + ", and is now " + describe(is));
            } else if (was.type().optional() != is.type().optional()) {
                report.add(
                        ChangeKind.NULLABILITY_CHANGED,
                        is.type().optional() ? Severity.RISKY : Severity.BREAKING,
                        is.name()
                                + (is.type().optional()
                                        ? " may now be null, which an older provider need not expect"
                                        : " may no longer be null"));
            }
            if (!was.name().equals(is.name())) {
                report.add(
                        ChangeKind.PARAMETER_RENAMED, Severity.COMPATIBLE, was.name() + " is now called " + is.name());
            }
        }
    }

    private static String shape(Function function, Parameter parameter) {
        return parameter.direction() + " " + parameter.type().name() + " "
                + byPosition(function, String.valueOf(parameter.type().length()));
    }

    /** An expression's text with each parameter's position for its name, so that a new name changes nothing. */
    static String byPosition(Function function, String expression) {
        List<String> names = function.parameters().stream().map(Parameter::name).toList();
        return Pattern.compile("(?<![\\w.])\\w+")
                .matcher(expression)
                .replaceAll(word -> names.contains(word.group()) ? "#" + names.indexOf(word.group()) : word.group());
    }

    private static void clauses(Function old, Function current, Report report) {
        Set<String> oldNeeds = old.clauses(Clause.Needs.class).stream()
                .map(Clause.Needs::toString)
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> newNeeds = current.clauses(Clause.Needs.class).stream()
                .map(Clause.Needs::toString)
                .collect(Collectors.toCollection(TreeSet::new));
        onlyIn(newNeeds, oldNeeds)
                .forEach(it -> report.add(ChangeKind.CAPABILITY_REQUIRED, Severity.BREAKING, "it now needs " + it));
        onlyIn(oldNeeds, newNeeds)
                .forEach(it -> report.add(
                        ChangeKind.CAPABILITY_DROPPED,
                        Severity.RISKY,
                        "it no longer needs " + it + ", so every provider must have it"));
        onlyIn(behaviour(old), behaviour(current))
                .forEach(it -> report.add(ChangeKind.BEHAVIOUR_CHANGED, Severity.BREAKING, "it no longer " + it));
        onlyIn(behaviour(current), behaviour(old))
                .forEach(it -> report.add(ChangeKind.BEHAVIOUR_CHANGED, Severity.RISKY, "it now " + it));
    }

    private static Set<String> behaviour(Function function) {
        List<String> names = function.parameters().stream().map(Parameter::name).toList();
        java.util.function.Function<Name, String> argument = name -> "argument " + (names.indexOf(name.text()) + 1);
        return function.clauses().stream()
                .flatMap(clause -> switch (clause) {
                    case Clause.Outcome it ->
                        Stream.of((it.retry() ? "asks for a retry with " : "has the ordinary outcome ") + it.code());
                    case Clause.Moves it ->
                        Stream.of("moves " + argument.apply(it.parameter()) + " from " + it.from() + " to " + it.to());
                    case Clause.Binds it ->
                        Stream.of("binds " + argument.apply(it.held()) + " to " + argument.apply(it.holder()));
                    case Clause.Releases it -> Stream.of("releases " + argument.apply(it.parameter()));
                    case Clause.InScope it -> Stream.of("has the scope " + it.scope());
                    case Clause.Orders _,
                            Clause.Waits _,
                            Clause.Serialize _,
                            Clause.ThreadSafe _,
                            Clause.Body _,
                            Clause.Needs _,
                            Rule _ -> Stream.<String>empty();
                })
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<String> onlyIn(Set<String> these, Set<String> others) {
        return these.stream().filter(it -> !others.contains(it));
    }

    private static String names(Function function) {
        return function.parameters().stream().map(Parameter::name).collect(joining(", ", "(", ")"));
    }

    private static String describe(Parameter parameter) {
        return (parameter.direction() == Parameter.Direction.IN ? "" : Keyword.of(parameter.direction()) + " ")
                + parameter.type();
    }
}
