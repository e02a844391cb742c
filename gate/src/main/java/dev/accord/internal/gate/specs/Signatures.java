package dev.accord.internal.gate.specs;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.TypeRef;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Compares what two functions, or two callbacks, take and return. */
final class Signatures {
    private static final Pattern WORD = Pattern.compile("(?<![\\w.])\\w+");

    private Signatures() {}

    static void compare(Function old, Function current, Report report) {
        if (!old.returns().describe().equals(current.returns().describe())) {
            report.add(
                    ChangeKind.RESULT_CHANGED,
                    Severity.BREAKING,
                    "it returned " + old.returns().describe() + ", and now returns "
                            + current.returns().describe());
        }
        if (old.parameters().size() != current.parameters().size()
                || old.variadic() != current.variadic()
                || (!haveTheSameNames(old, current) && isShuffled(old, current))) {
            report.add(
                    ChangeKind.PARAMETERS_CHANGED,
                    Severity.BREAKING,
                    "it took " + names(old) + ", and now takes " + names(current));
            return;
        }
        for (int i = 0; i < old.parameters().size(); i++) {
            Parameter was = old.parameters().get(i);
            Parameter is = current.parameters().get(i);
            if (!haveOneShape(old, was, current, is)) {
                report.compare(
                        ChangeKind.PARAMETERS_CHANGED, Severity.BREAKING, was.name(), describe(was), describe(is));
            } else if (was.type().optional() != is.type().optional()) {
                report.add(
                        ChangeKind.NULLABILITY_CHANGED,
                        is.type().optional() ? Severity.RISKY : Severity.BREAKING,
                        is.name()
                                + (is.type().optional()
                                        ? " may now be null, which an older provider need not expect"
                                        : " may no longer be null"));
            }
            if (was.twoWay() != is.twoWay()) {
                report.compare(
                        ChangeKind.PARAMETERS_CHANGED,
                        was.twoWay() == null ? Severity.RISKY : Severity.BREAKING,
                        was.name(),
                        describe(was),
                        describe(is));
            }
            report.compare(
                    ChangeKind.SPACE_CHANGED,
                    is.space() == null ? Severity.RISKY : Severity.BREAKING,
                    was.name(),
                    space(was),
                    space(is));
            if (!was.name().equals(is.name())) {
                report.add(
                        ChangeKind.PARAMETER_RENAMED, Severity.COMPATIBLE, was.name() + " is now called " + is.name());
            }
        }
    }

    /** An expression's text with each parameter's position for its name, so that a new name changes nothing. */
    static String byPosition(Function function, String expression) {
        return byPosition(function.parameters().stream().map(Parameter::name).toList(), expression);
    }

    static String byPosition(List<String> names, String expression) {
        return WORD.matcher(expression)
                .replaceAll(word -> names.contains(word.group()) ? "#" + names.indexOf(word.group()) : word.group());
    }

    private static boolean isShuffled(Function old, Function current) {
        return IntStream.range(0, old.parameters().size()).anyMatch(i -> {
            String was = old.parameters().get(i).name();
            String is = current.parameters().get(i).name();
            return !was.equals(is)
                    && (current.parameter(was).isPresent() || old.parameter(is).isPresent());
        });
    }

    private static boolean haveOneShape(Function old, Parameter was, Function current, Parameter is) {
        TypeRef before = was.type();
        TypeRef after = is.type();
        return was.direction() == is.direction()
                && was.byValue() == is.byValue()
                && before.name().text().equals(after.name().text())
                && before.arguments().toString().equals(after.arguments().toString())
                && sayTheSame(old, String.valueOf(before.length()), current, String.valueOf(after.length()));
    }

    /** Whether two functions' expressions differ at most in the names of parameters. */
    static boolean sayTheSame(Function old, String was, Function current, String is) {
        return (was.equals(is) && haveTheSameNames(old, current))
                || byPosition(old, was).equals(byPosition(current, is));
    }

    private static boolean haveTheSameNames(Function old, Function current) {
        List<Parameter> was = old.parameters();
        List<Parameter> is = current.parameters();
        int same = 0;
        while (same < was.size()
                && same < is.size()
                && was.get(same).name().equals(is.get(same).name())) {
            same++;
        }
        return same == was.size() && same == is.size();
    }

    private static String names(Function function) {
        return function.parameters().stream()
                .map(Parameter::name)
                .collect(joining(", ", "(", function.variadic() ? ", ...)" : ")"));
    }

    private static String describe(Parameter parameter) {
        return (parameter.direction() == Parameter.Direction.IN ? "" : Keyword.of(parameter.direction()) + " ")
                + parameter.type()
                + (parameter.byValue() ? " by value" : "")
                + (parameter.twoWay() == null ? "" : " " + Keyword.of(parameter.twoWay()));
    }

    private static String space(Parameter parameter) {
        return parameter.space() == null ? "in any memory space" : "in " + parameter.space();
    }
}
