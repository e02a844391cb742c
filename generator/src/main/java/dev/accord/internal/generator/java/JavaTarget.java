package dev.accord.internal.generator.java;

import dev.accord.internal.model.Api;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Generates the Java source of APIs. */
public final class JavaTarget {
    private JavaTarget() {}

    /** The files, by their paths under a source root. */
    public static Map<String, String> files(List<Api> apis) {
        Map<String, String> files = new TreeMap<>();
        for (Api api : apis) {
            JavaFiles out = new JavaFiles(api, files);
            new ValueTypes(api, out).write();
            new Interfaces(api, out).write();
            new SeamClasses(api, out).write();
        }
        return files;
    }
}
