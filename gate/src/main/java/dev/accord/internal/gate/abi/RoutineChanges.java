package dev.accord.internal.gate.abi;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Hurt;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.CType;
import java.util.List;
import java.util.stream.IntStream;

/** The signatures of functions, and the types of variables. */
record RoutineChanges(Sides sides) {
    void compare() {
        sides.kept(Symbol.Routine.class).forEach(it -> {
            signature(it.was(), it.is(), sides.report(it.is()));
            if (it.was().body() == null && it.is().body() != null) {
                sides.report(it.is())
                        .add(
                                ChangeKind.BODY_CHANGED,
                                Severity.BREAKING,
                                "it is now inline, so the library need no longer export it",
                                Hurt.BINARY);
            } else if (it.was().body() != null && it.is().body() == null) {
                sides.report(it.is())
                        .add(
                                ChangeKind.BODY_CHANGED,
                                Severity.RISKY,
                                "it was inline, and now needs a library that exports it",
                                Hurt.OLD_PROVIDER);
            }
        });
        TypeMatch match = new TypeMatch(sides);
        sides.kept(Symbol.Variable.class)
                .forEach(it -> match.judge(it.was().type(), it.is().type(), TypeMatch.Flow.OUT)
                        .ifPresent(severity -> sides.report(it.is())
                                .add(
                                        ChangeKind.TYPE_CHANGED,
                                        severity,
                                        "it"
                                                + match.describe(
                                                        it.was().type(), it.is().type()))));
    }

    void signature(Symbol.Routine old, Symbol.Routine current, Report report) {
        TypeMatch match = new TypeMatch(sides);
        CType.Signature was = old.type();
        CType.Signature is = current.type();
        // Callers ignore a result that they never had, unless it needs room of their own.
        boolean gained = was.result().equals(CType.Named.VOID)
                && sides.newTypes().aggregate(is.result()).isEmpty();
        match.judge(was.result(), is.result(), TypeMatch.Flow.OUT)
                .ifPresent(it -> report.add(
                        ChangeKind.RESULT_CHANGED,
                        gained ? Severity.RISKY : it,
                        "its result" + match.describe(was.result(), is.result())));
        if (was.parameters().size() != is.parameters().size()
                || was.variadic() != is.variadic()
                || isShuffled(old.parameters(), current.parameters())) {
            report.add(
                    ChangeKind.PARAMETERS_CHANGED,
                    Severity.BREAKING,
                    "it took " + list(old) + ", and now takes " + list(current));
            return;
        }
        for (int i = 0; i < was.parameters().size(); i++) {
            String name = old.parameters().get(i);
            CType from = was.parameters().get(i);
            CType to = is.parameters().get(i);
            match.judge(from, to, TypeMatch.Flow.IN)
                    .ifPresent(it -> report.add(ChangeKind.PARAMETERS_CHANGED, it, name + match.describe(from, to)));
            if (!name.equals(current.parameters().get(i))) {
                report.add(
                        ChangeKind.PARAMETER_RENAMED,
                        Severity.COMPATIBLE,
                        name + " is now called " + current.parameters().get(i));
            }
        }
    }

    /** Whether the names that both have stand in another order. */
    private static boolean isShuffled(List<String> was, List<String> is) {
        return !was.stream()
                .filter(is::contains)
                .toList()
                .equals(is.stream().filter(was::contains).toList());
    }

    private static String list(Symbol.Routine routine) {
        return IntStream.range(0, routine.parameters().size())
                .mapToObj(i -> routine.type()
                        .parameters()
                        .get(i)
                        .declare(routine.parameters().get(i)))
                .collect(joining(", ", "(", routine.type().variadic() ? ", ...)" : ")"));
    }
}
