package dev.accord.internal.site;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One API with its cases: what each kind of page draws on. */
final class Manual {
    final Api api;
    final Paths paths;
    final List<CaseListing> cases;

    private final Map<String, List<CaseListing>> bySubject = new HashMap<>();

    Manual(Api api, List<CaseListing> cases) {
        this.api = api;
        this.paths = new Paths(api);
        this.cases = cases;
        cases.forEach(listing -> listing.subjects()
                .forEach(id ->
                        bySubject.computeIfAbsent(id, _ -> new ArrayList<>()).add(listing)));
    }

    Markup markup(String page) {
        return new Markup(api, paths, page);
    }

    /** Links to the cases of a rule or a question; empty if it has none. */
    String caseLinks(Element element, Markup markup) {
        return bySubject.getOrDefault(api.idOf(element), List.of()).stream()
                .map(it -> markup.link(paths.of(it), Markup.code(it.id())))
                .collect(joining(", "));
    }

    Page.Card card(Rule rule, Markup markup) {
        String party = Keyword.of(rule.party());
        String links = caseLinks(rule, markup);
        String evidence = rule.form() instanceof Rule.Untestable(String reason)
                ? "No case can show this: " + Markup.text(reason)
                : !links.isEmpty()
                        ? "Verified by " + links + "."
                        : rule.party() == Rule.Party.PROVIDER ? "No case verifies this." : "";
        return new Page.Card(
                api.idOf(rule),
                party,
                Markup.code(api.idOf(rule)),
                meta("the " + party + " *" + Keyword.of(rule.strength()) + "*", rule.source(), rule),
                markup.doc(rule),
                rule.condition().isEmpty() ? null : new Page.Listing("", "accord", rule.condition()),
                evidence);
    }

    Page.Card card(Question question, Markup markup) {
        String links = caseLinks(question, markup);
        return new Page.Card(
                api.idOf(question),
                "question",
                Markup.code(api.idOf(question)),
                meta("open question", question.source(), question),
                markup.doc(question),
                null,
                links.isEmpty() ? "" : "Observed by " + links + ".");
    }

    private static List<String> meta(String first, @Nullable String source, Element element) {
        return Stream.of(
                        List.of(first),
                        Optional.ofNullable(source).stream().map(Markup::text).toList(),
                        Markup.history(element))
                .flatMap(List::stream)
                .toList();
    }
}
