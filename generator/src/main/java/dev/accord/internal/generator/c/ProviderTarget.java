package dev.accord.internal.generator.c;

import dev.accord.internal.generator.OutputFolder;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Table;
import dev.accord.internal.model.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Generates a library to start a provider from, in which every function answers that it is not supported. */
public final class ProviderTarget {
    private record Makefile(List<String> sources, String spec) {}

    private record Skeleton(String api, List<String> headers, List<String> parts) {}

    private final Api api;
    private final Spelling spelling;
    private final Comments comments;
    private final Dispatch dispatch;
    private final Functions functions;

    private ProviderTarget(Api api) {
        this.api = api;
        this.spelling = new Spelling(api, false);
        this.comments = new Comments(spelling);
        this.dispatch = new Dispatch(spelling, comments);
        this.functions = new Functions(spelling, comments, dispatch);
    }

    /** The files that the user goes on to edit: a source for each API, and the Makefile. */
    public static Map<String, String> files(List<Api> apis) {
        Map<String, String> files = new TreeMap<>(Map.of("Makefile", makefile(apis, "")));
        apis.forEach(api -> files.put(api.name() + ".c", new ProviderTarget(CTarget.newest(api)).source()));
        return files;
    }

    /** The Makefile. {@code spec} is the path from it to the spec, or empty where that is not known. */
    public static String makefile(List<Api> apis, String spec) {
        return CText.render(
                "makefile",
                new Makefile(apis.stream().map(it -> it.name() + ".c").toList(), spec));
    }

    /** Writes the headers where the Makefile looks, exactly as its {@code headers} target would. */
    public static void writeHeaders(List<Api> apis, Path provider) {
        new OutputFolder(provider.resolve("include"), "c").write(CTarget.files(apis));
    }

    private String source() {
        List<String> parts = new ArrayList<>();
        for (Function function : api.all(Function.class)) {
            if (function.isHost() && function.body().isEmpty()) {
                parts.add(stub(function, functions.signature("", function)));
            }
            function.clauses(Clause.Accessor.class)
                    .forEach(it -> parts.add(CText.line(
                            "assignment",
                            functions.variable(function, it),
                            spelling.zero(spelling.c().returns(function)))));
        }
        api.all(Table.class).forEach(table -> table(table, parts));
        return CText.render(
                "skeleton",
                new Skeleton(
                        api.name(),
                        Stream.concat(Stream.of("stddef.h"), api.settings().headers().stream())
                                .toList(),
                        parts));
    }

    private void table(Table table, List<String> parts) {
        String name = Words.snake(table.name());
        String type = spelling.c().table(table);
        List<String> slots = new ArrayList<>(List.of("." + Dispatch.sizeField(table) + " = sizeof(" + type + ")"));
        for (Table.Slot slot : table.slots()) {
            dispatch.caller(table, slot).ifPresent(function -> {
                String own = name + "_" + slot.name();
                parts.add(stub(function, spelling.signature("static " + spelling.head(function, own), function)));
                slots.add("." + spelling.local(slot.name()) + " = " + own);
            });
        }
        parts.add(CText.block("table", "const " + CNames.declare(type, api.name() + "_provider_" + name), slots));
    }

    /** A function that cannot fail has no way to say so, and gives zero. */
    private String stub(Function function, String signature) {
        List<String> body = switch (function.returns()) {
            case Returns.Nothing _ -> List.of();
            case Returns.Plain _ ->
                List.of(CText.line("returning", spelling.zero(spelling.c().returns(function))));
            case Returns.Status _, Returns.Count _ -> List.of(CText.line("returning", spelling.failure(unsupported())));
        };
        return CText.commented(comments.rules(function), functions.definition(signature, function, body));
    }

    private String unsupported() {
        Name code = api.settings().unsupported();
        if (code == null) {
            throw Spelling.noCForm(
                    api,
                    "a skeleton of " + api.name() + " has no code to answer with",
                    "write `unsupported CODE` in the api block");
        }
        return code.text();
    }
}
