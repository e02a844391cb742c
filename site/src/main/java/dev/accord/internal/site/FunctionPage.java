package dev.accord.internal.site;

import dev.accord.internal.generator.java.JavaMethod;
import dev.accord.internal.generator.java.JavaNames;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.TypeRef;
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
        List<String> meta = Stream.concat(
                        Stream.of(Keyword.of(function.side()) + " function"), Markup.since(function).stream())
                .toList();
        List<List<String>> parameters = function.parameters().stream()
                .map(it -> List.of(
                        Markup.code(it.name()),
                        (it.direction() == Parameter.Direction.IN ? "" : Keyword.of(it.direction()) + " ")
                                + markup.link(it.type()),
                        markup.doc(it)))
                .toList();
        List<Page.Card> questions = api.all(Question.class).stream()
                .filter(it -> it.about().text().equals(function.name()))
                .map(it -> manual.card(it, markup))
                .toList();
        return new Page(
                path,
                new CNames(api).function(function),
                meta,
                markup.doc(function),
                List.of(new Page.Listing("C", "c", c(api, function)), java(api, function)),
                List.of(
                        Page.Table.of("Parameters", List.of("Name", "Type", "Meaning"), parameters),
                        Page.Table.of("Behaviour", List.of("Aspect", "Detail"), behaviour(api, function, markup))),
                List.of(
                        rules("What a provider promises", Rule.Party.PROVIDER, manual, function, markup),
                        rules("What a caller owes", Rule.Party.CALLER, manual, function, markup),
                        new Page.Section("Open questions", questions)));
    }

    private static Page.Section rules(String title, Rule.Party party, Manual manual, Function function, Markup markup) {
        return new Page.Section(
                title,
                function.rules().stream()
                        .filter(it -> it.party() == party)
                        .map(it -> manual.card(it, markup))
                        .toList());
    }

    private static String c(Api api, Function function) {
        CNames c = new CNames(api);
        List<String> parameters = function.parameters().stream()
                .map(it -> CNames.declare(c.parameter(it), it.name()))
                .toList();
        return signature(
                CNames.declare(c.returns(function), c.function(function)),
                parameters.isEmpty() ? List.of("void") : parameters);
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

    private static List<List<String>> behaviour(Api api, Function function, Markup markup) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "Returns",
                switch (function.returns()) {
                    case Returns.Nothing _ -> "Nothing.";
                    case Returns.Plain(TypeRef type) -> markup.link(type);
                    case Returns.Status _ -> "0, or " + error(api, markup);
                    case Returns.Count count ->
                        (count.of() == null
                                        ? "A count"
                                        : "How many elements of " + Markup.code(count.of()) + " it filled")
                                + ", or " + error(api, markup);
                }));
        for (Clause clause : function.clauses()) {
            switch (clause) {
                case Clause.Needs it ->
                    rows.add(List.of(
                            "Needs",
                            Markup.code(it.member()) + " of "
                                    + markup.link(api.type(it.type().text()))));
                case Clause.Outcome it ->
                    rows.add(List.of(
                            "Outcome",
                            Markup.code(it.code())
                                    + (it.retry()
                                            ? " is no error: nothing happened, and the call may be made again."
                                            : " is an ordinary outcome, not an error.")));
                case Clause.Moves it ->
                    rows.add(List.of(
                            "State",
                            Markup.code(it.parameter()) + " goes from _" + it.from() + "_ to _" + it.to() + "_."));
                case Clause.Binds it ->
                    rows.add(List.of(
                            "Lifetime",
                            Markup.code(it.holder()) + " holds " + Markup.code(it.held()) + " until it is released."));
                case Clause.Releases it ->
                    rows.add(List.of("Lifetime", "Releases " + Markup.code(it.parameter()) + "."));
                case Clause.InScope it -> rows.add(List.of("Scope", Markup.code(it.scope())));
                case Clause.Orders _,
                        Clause.Waits _,
                        Clause.Serialize _,
                        Clause.ThreadSafe _,
                        Clause.Body _,
                        Rule _ -> {}
            }
        }
        return rows;
    }

    private static String error(Api api, Markup markup) {
        return (api.errors().negated() ? "a negated " : "a code of ") + markup.link(api.errors()) + ".";
    }
}
