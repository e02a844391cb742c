package dev.accord.internal.generator.java;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Generates the Java source of APIs. */
public final class JavaTarget {
    private JavaTarget() {}

    /** The files, by their paths under a source root. */
    public static Map<String, String> files(List<Api> apis) {
        Map<String, String> files = new TreeMap<>();
        for (Api whole : apis) {
            Api api = whole.settings().javaOnly() ? withoutRejected(whole) : whole;
            JavaFiles out = new JavaFiles(api, files);
            new ValueTypes(api, out).write();
            new Interfaces(api, out).write();
            new SeamClasses(api, out).write();
        }
        return files;
    }

    /** The ids of their questions, for the suite's cases. They are no part of an API, since an answer removes one. */
    public static Map<String, String> questions(List<Api> apis) {
        Map<String, String> files = new TreeMap<>();
        List<String> doc = Javadoc.lines("The ids of an API's open questions. Touches nothing.");
        for (Api api : apis) {
            new ValueTypes(api, new JavaFiles(api, "dev.accord.internal.questions." + api.name(), doc, files))
                    .writeQuestions();
        }
        return files;
    }

    /** Where there is no C library that may have it anyway, a rejected function needs a method only if a helper calls it. */
    private static Api withoutRejected(Api api) {
        Set<String> called = api.all(Function.class).stream()
                .flatMap(it -> it.clauses(Clause.Does.class).stream())
                .flatMap(it -> it.calls().stream())
                .map(it -> it.function().text())
                .collect(Collectors.toSet());
        return api.with(api.declarations().stream()
                .filter(it -> !(it instanceof Function && it.history().isRejected()) || called.contains(it.name()))
                .toList());
    }
}
