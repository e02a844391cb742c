package dev.accord.internal.site;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.generator.java.JavaMethod;
import dev.accord.internal.generator.java.JavaNames;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A function's page: its signatures, parameters, behaviour, rules and questions. */
final class FunctionPage {
    private static final int LINE = 84;

    private FunctionPage() {}

    static Page of(Manual manual, Function function) {
        Api api = manual.api;
        String path = manual.paths.of(function);
        Markup markup = manual.markup(path);
        List<Page.Card> questions = api.all(Question.class).stream()
                .filter(it -> it.about().text().equals(function.name()))
                .map(it -> manual.card(it, markup))
                .toList();
        return new Page(
                path,
                new CNames(api).function(function),
                Stream.concat(Stream.of(kind(function)), markup.origin(function).stream())
                        .toList(),
                markup.doc(function),
                listings(api, function),
                List.of(parameters(function, markup), new Behaviour(api, function, markup).table()),
                List.of(
                        rules("What a provider promises", Rule.Party.PROVIDER, manual, function, markup),
                        rules("What a caller owes", Rule.Party.CALLER, manual, function, markup),
                        new Page.Section("Open questions", questions)));
    }

    static Page.Table parameters(Function function, Markup markup) {
        return Page.Table.of(
                "Parameters",
                List.of("Name", "Type", "Memory space", "Example", "Meaning"),
                function.parameters().stream()
                        .map(it -> List.of(
                                Markup.code(it.name()),
                                (it.direction() == Parameter.Direction.IN ? "" : Keyword.of(it.direction()) + " ")
                                        + markup.link(it.type())
                                        + (it.byValue() ? " by value" : "")
                                        + (it.twoWay() == null ? "" : " " + Keyword.of(it.twoWay())),
                                it.space() == null ? "" : Markup.code(it.space()),
                                it.example() == null ? "" : Markup.code(it.example()),
                                markup.doc(it)))
                        .toList());
    }

    /** The C declaration of something with this function's signature. */
    static String prototype(Api api, Function function, String name) {
        CNames c = new CNames(api);
        List<String> parameters = Stream.concat(
                        function.parameters().stream().map(it -> CNames.declare(c.parameter(it), it.name())),
                        function.variadic() ? Stream.of("...") : Stream.empty())
                .toList();
        return signature(
                CNames.declare(c.returns(function), name), parameters.isEmpty() ? List.of("void") : parameters);
    }

    private static String kind(Function function) {
        return switch (function.body().orElse(null)) {
            case Clause.Accessor it -> it.predefined() ? "predefined handle" : "variable";
            case Clause.Does _ -> "helper";
            case null, default -> Keyword.of(function.side()) + " function";
        };
    }

    private static Page.Section rules(String title, Rule.Party party, Manual manual, Function function, Markup markup) {
        return new Page.Section(
                title,
                function.rules().stream()
                        .filter(it -> it.party() == party)
                        .map(it -> manual.card(it, markup))
                        .toList());
    }

    private static List<Page.Listing> listings(Api api, Function function) {
        List<Page.Listing> listings = new ArrayList<>();
        if (!api.settings().javaOnly()) {
            CNames c = new CNames(api);
            listings.add(new Page.Listing(
                    "C",
                    "c",
                    function.isAccessor()
                            ? CNames.declare(c.returns(function), c.function(function)) + ";"
                            : prototype(api, function, c.function(function))));
        }
        listings.add(java(api, function));
        function.clauses(Clause.Inline.class)
                .forEach(it -> listings.add(new Page.Listing("Its inline body", "c", it.text())));
        function.clauses(Clause.Does.class)
                .forEach(it -> listings.add(new Page.Listing(
                        "What it does",
                        "accord",
                        it.calls().stream().map(Call::toString).collect(joining("\n")))));
        return listings;
    }

    private static Page.Listing java(Api api, Function function) {
        JavaNames names = new JavaNames(api);
        JavaMethod method = JavaMethod.of(api, names, function);
        String owner = JavaMethod.receiver(api, function)
                .map(names::type)
                .orElse(names.stem() + (function.isHost() ? "Api" : "Device"));
        return new Page.Listing(
                "Java, in " + Markup.code(owner),
                "java",
                signature(
                        method.returns() + " " + method.name(),
                        method.parameters().stream().map(Object::toString).toList()));
    }

    private static String signature(String head, List<String> parameters) {
        String flat = head + "(" + String.join(", ", parameters) + ");";
        return flat.length() <= LINE ? flat : head + "(\n    " + String.join(",\n    ", parameters) + ");";
    }
}
