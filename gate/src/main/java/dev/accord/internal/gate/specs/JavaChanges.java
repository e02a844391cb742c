package dev.accord.internal.gate.specs;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.generator.java.JavaMethod;
import dev.accord.internal.generator.java.JavaNames;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Parameter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Changes that C bears and the generated Java does not. It runs last, and looks only at what changed without breaking. */
final class JavaChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Set<String> mild = changes.stream().map(Change::symbol).collect(Collectors.toCollection(HashSet::new));
        changes.stream()
                .filter(it -> it.severity() == Severity.BREAKING)
                .map(Change::symbol)
                .forEach(mild::remove);
        if (mild.isEmpty()) {
            return;
        }
        Pairs.of(before.all(Function.class), after.all(Function.class)).forEachKept((old, current) -> {
            if (mild.contains(Symbols.of(before, old))) {
                Symbols.report(changes, after, current)
                        .compare(
                                ChangeKind.JAVA_CHANGED,
                                Severity.BREAKING,
                                "in Java it",
                                method(before, old),
                                method(after, current));
            }
        });
    }

    private static String method(Api api, Function function) {
        JavaNames names = new JavaNames(api);
        JavaMethod method = JavaMethod.of(api, names, function);
        List<Parameter> outputs = api.outputs(function);
        String components = method.returns().contains("Result") && !outputs.isEmpty()
                ? outputs.stream().map(names::member).collect(joining(", ", "(", ")"))
                : "";
        return (method.returns() + components + " "
                        + JavaMethod.receiver(api, function)
                                .map(it -> names.type(it) + ".")
                                .orElse("") + method.name()
                        + method.parameters().stream()
                                .map(JavaMethod.Variable::type)
                                .collect(joining(", ", "(", ")")))
                .replace("@Nullable ", "");
    }
}
