package dev.accord.internal.generator.java;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.generator.Templates;
import dev.accord.internal.model.Api;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Wraps the types of one API in source files, each with the imports that it needs. */
final class JavaFiles {
    static final Templates TYPES = new Templates(JavaFiles.class, "types.stg");

    /** Everything outside {@code java.lang} that the templates mention. */
    static final List<String> IMPORTS = List.of(
            "dev.accord.internal.contract.CheckingLayer",
            "dev.accord.internal.contract.Contract",
            "dev.accord.internal.contract.Skeleton",
            "dev.accord.internal.runtime.Cells",
            "dev.accord.internal.runtime.Incoming",
            "dev.accord.internal.runtime.Lane",
            "dev.accord.internal.runtime.Negotiation",
            "dev.accord.internal.runtime.Outgoing",
            "dev.accord.internal.runtime.Remote",
            "dev.accord.internal.runtime.Undo",
            "dev.accord.kernel.KernelCall",
            "dev.accord.kernel.Pointer",
            "dev.accord.runtime.ApiException",
            "dev.accord.runtime.InOut",
            "dev.accord.runtime.Invoker",
            "dev.accord.runtime.NotSupportedException",
            "dev.accord.runtime.Outcome",
            "dev.accord.runtime.Reply",
            "dev.accord.runtime.Value",
            "dev.accord.runtime.Violation",
            "java.lang.foreign.MemorySegment",
            "java.util.LinkedHashMap",
            "java.util.List",
            "java.util.Map",
            "java.util.Optional",
            "java.util.StringJoiner",
            "java.util.function.Consumer",
            "javax.annotation.processing.Generated",
            "org.jspecify.annotations.Nullable");

    private static final Pattern TYPE_NAME = Pattern.compile("\\b[A-Z]\\w*");

    private record FileView(String api, String javaPackage, List<String> imports, String body) {}

    private record PackageView(String api, String javaPackage, List<String> doc) {}

    private final Api api;
    private final String javaPackage;
    private final Map<String, String> files;

    JavaFiles(Api api, Map<String, String> files) {
        this(api, new JavaNames(api).javaPackage(), Javadoc.of(api), files);
    }

    JavaFiles(Api api, String javaPackage, List<String> doc, Map<String, String> files) {
        this.api = api;
        this.javaPackage = javaPackage;
        this.files = files;
        put("package-info", TYPES.render("packageInfo", new PackageView(api.name(), javaPackage, doc)));
    }

    void add(String type, String body) {
        Set<String> mentioned = body.lines()
                .filter(line -> !line.stripLeading().startsWith("*")
                        && !line.stripLeading().startsWith("/*"))
                .flatMap(line -> TYPE_NAME.matcher(line).results())
                .map(java.util.regex.MatchResult::group)
                .collect(Collectors.toSet());
        List<String> imports = IMPORTS.stream()
                .filter(name -> mentioned.contains(simple(name)))
                .toList();
        // A template leaves a blank line where a list of members is empty.
        put(
                type,
                TYPES.render(
                        "file",
                        new FileView(api.name(), javaPackage, imports, body.replaceAll("\n\n+(?= *}(\n|$))", "\n"))));
    }

    static String simple(String qualified) {
        return qualified.substring(qualified.lastIndexOf('.') + 1);
    }

    private void put(String type, String text) {
        if (files.putIfAbsent(javaPackage.replace('.', '/') + "/" + type + ".java", text) != null) {
            throw new BadInputException(Diagnostic.at(
                            api.span(), Code.DUPLICATE_NAME, "two Java files would be " + javaPackage + "." + type)
                    .withHint("give each API a package of its own"));
        }
    }
}
