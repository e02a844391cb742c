package dev.accord.internal.site;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.History;
import dev.accord.internal.model.Table;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes AsciiDoc for one page of one API: links, code and doc text. */
final class Markup {
    private final Api api;
    private final Paths paths;
    private final String root;

    Markup(Api api, Paths paths, String page) {
        this.api = api;
        this.paths = paths;
        this.root = Paths.toRoot(page);
    }

    /** Text in which nothing is markup. */
    static String text(String text) {
        return "pass:c[" + text.replace("]", "\\]") + "]";
    }

    static String code(Object text) {
        return "``" + text(text.toString()) + "``";
    }

    static String codes(List<?> items) {
        return items.stream().map(Markup::code).collect(joining(", "));
    }

    /** When an element came and went, and its proposal's status. */
    static List<String> history(Element element) {
        History history = element.history();
        return Stream.of(
                        Optional.ofNullable(history.since()).map(it -> "since " + text(it.text())),
                        Optional.ofNullable(history.deprecated()).map(it -> "*deprecated* in " + text(it.text())),
                        Optional.ofNullable(history.removed()).map(it -> "*removed* in " + text(it.text())),
                        Optional.ofNullable(history.proposal()).map(it -> text(it.toString())))
                .flatMap(Optional::stream)
                .toList();
    }

    static String historyCell(Element element) {
        return String.join(", ", history(element));
    }

    /** A declaration's C header, and its history. */
    List<String> origin(Declaration declaration) {
        return Stream.concat(
                        api.settings().javaOnly()
                                ? Stream.empty()
                                : Stream.of(code("<" + api.headerOf(declaration) + ">")),
                        history(declaration).stream())
                .toList();
    }

    String link(String path, String label) {
        return "link:++" + root + path + "++[" + label + "]";
    }

    String link(Function function) {
        return link(paths.of(function), code(new CNames(api).function(function)));
    }

    String link(Table table) {
        return link(paths.of(table), code(table.name()));
    }

    String link(Type type) {
        return type instanceof DeclaredType declared ? link(paths.of(declared), code(declared.name())) : code(type);
    }

    String link(TypeRef reference) {
        String rest = reference.toString().substring(reference.name().text().length());
        // Straight before code, AsciiDoc would take the link's label for that code's attributes.
        return api.type(reference) instanceof DeclaredType declared
                ? link(paths.of(declared), code(declared.name())) + (rest.isEmpty() ? "" : "{empty}" + code(rest))
                : code(reference);
    }

    /** A link to a rule or a question. */
    String anchor(Element element) {
        return link(paths.anchor(element), code(api.idOf(element)));
    }

    String doc(Element element) {
        return doc(element.doc());
    }

    /** The first sentence. */
    String summary(Element element) {
        return doc(element.doc().split("(?<=[.?!])\\s+(?=[A-Z])|\n\n", 2)[0]);
    }

    private String doc(String doc) {
        return DocLink.replace(
                doc,
                link -> !link.resolves(api)
                        ? code(link.target())
                        : switch (link.kind()) {
                            case FN -> link(api.function(link.target()));
                            case TYPE -> link(api.type(link.target()));
                            case RULE -> anchor(requireNonNull(api.rules().get(link.target())));
                            case QUESTION ->
                                anchor(requireNonNull(api.questions().get(link.target())));
                        });
    }
}
