package dev.accord.internal.site.manual;

import static dev.accord.internal.site.markup.Tags.code;
import static dev.accord.internal.site.markup.Tags.tag;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.TypeRef;
import dev.accord.internal.model.Versions;
import dev.accord.internal.site.evidence.CaseListing;
import dev.accord.internal.site.evidence.Column;
import dev.accord.internal.site.evidence.Features;
import dev.accord.internal.site.evidence.Run;
import dev.accord.internal.site.markup.Node;
import dev.accord.internal.site.markup.Tags;
import dev.accord.internal.site.picture.Pictures;
import dev.accord.internal.site.prose.AsciiDoc;
import dev.accord.internal.site.prose.Inputs;
import dev.accord.internal.site.prose.Prose;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One API with its text, cases and results: what each kind of page draws on, and the links between them. */
public final class Manual implements Prose.Targets {
    final Api api;
    final Paths paths;
    final CNames c;
    final Prose prose;
    final Pictures pictures;
    final List<CaseListing> cases;
    final List<Column> columns;
    final Features features;

    private final Map<String, List<CaseListing>> bySubject = new HashMap<>();
    private final Map<String, List<Declaration>> topics = new LinkedHashMap<>();
    private final Map<Span, Integer> places = new HashMap<>();

    /** The inputs are told of each file that its text uses. */
    public Manual(
            Api api,
            List<CaseListing> cases,
            List<Run> runs,
            AsciiDoc asciiDoc,
            Inputs inputs,
            Consumer<Diagnostic> warnings) {
        this.api = api;
        this.cases = cases;
        this.paths = new Paths(api, cases);
        this.c = new CNames(api);
        this.pictures = new Pictures(api, it -> "/" + paths.of(it));
        this.columns = Column.of(api, cases, runs);
        cases.forEach(listing -> listing.subjects()
                .forEach(id ->
                        bySubject.computeIfAbsent(id, _ -> new ArrayList<>()).add(listing)));
        api.declarations().stream()
                .filter(Paths::hasPage)
                .forEach(it -> topics.computeIfAbsent(topic(it), _ -> new ArrayList<>())
                        .add(it));
        topics.values()
                .forEach(all -> IntStream.range(0, all.size())
                        .forEach(i -> places.put(all.get(i).span(), i)));
        this.features = new Features(api, this::casesOf);
        this.prose = new Prose(api, asciiDoc, inputs, this, warnings);
    }

    public Api api() {
        return api;
    }

    public Paths paths() {
        return paths;
    }

    public List<Node> summary(Element element) {
        return prose.summary(element);
    }

    public int placeInTopic(Declaration declaration) {
        return requireNonNull(places.get(declaration.span()));
    }

    /** The name of its file, which is how the spec's authors have divided their subject. */
    public static String topic(Element element) {
        String file = String.valueOf(Path.of(element.span().file().path()).getFileName());
        return file.replaceFirst("\\.accord$", "").replace('_', ' ');
    }

    /** What has a page, by topic. */
    public Map<String, List<Declaration>> topics() {
        return topics;
    }

    /** As a program writes it, where that has no other words in it. */
    public String name(Declaration declaration) {
        return switch (declaration) {
            case Function it when !Versions.isEarlierForm(api, it) -> c.function(it);
            case Function it -> c.function(it) + " (" + it.name() + ")";
            case Constant it -> c.constant(it);
            default -> declaration.name();
        };
    }

    List<CaseListing> casesOf(Element subject) {
        return bySubject.getOrDefault(api.idOf(subject), List.of());
    }

    List<Node> doc(Element element) {
        return prose.doc(element);
    }

    /** What a rule or a question says. A rule that a clause implies may have only its condition. */
    List<Node> statement(Element element) {
        return element instanceof Rule rule && rule.doc().isEmpty()
                ? List.of(tag("p", code(rule.condition())))
                : doc(element);
    }

    Node to(Declaration declaration) {
        return declaration instanceof Question
                ? toCard(declaration)
                : Tags.link("/" + paths.of(declaration), code(name(declaration)));
    }

    /** A link to a rule or a question. */
    Node toCard(Element element) {
        return Tags.link("/" + paths.permanent(element), code(element.name()));
    }

    Node toCase(CaseListing listing) {
        return Tags.link(
                "/" + paths.of(listing), code(listing.id().substring(api.name().length() + 1)));
    }

    Node toProvider(Column column) {
        return Tags.link("/" + paths.of(column), column.run().label());
    }

    Node toType(Name name) {
        return api.type(name.text()) instanceof DeclaredType it ? to(it) : code(name);
    }

    Node toType(TypeRef reference) {
        return api.type(reference) instanceof DeclaredType it
                ? tag(
                        "code",
                        Tags.link("/" + paths.of(it), it.name()),
                        reference.toString().substring(it.name().length()))
                : code(reference);
    }

    /** A link to a member, by its C name. */
    Node toMember(Enumeration owner, String name) {
        return owner.member(name)
                .<Node>map(it -> Tags.link("/" + paths.of(owner) + "#" + name, code(member(owner, it))))
                .orElse(code(name));
    }

    Node toMember(Enumeration.Kind kind, Name name) {
        return api.enumeration(kind).map(it -> toMember(it, name.text())).orElse(code(name));
    }

    String member(Enumeration owner, Enumeration.Member member) {
        return api.settings().javaOnly() ? member.name() : c.member(owner, member);
    }

    @Override
    public Optional<Node> link(DocLink link) {
        return !link.resolves(api)
                ? Optional.empty()
                : Optional.of(
                        switch (link.kind()) {
                            case FN -> to(api.function(link.target()));
                            case TYPE -> to((DeclaredType) api.type(link.target()));
                            case RULE -> toCard(requireNonNull(api.rules().get(link.target())));
                            case QUESTION ->
                                toCard(requireNonNull(api.questions().get(link.target())));
                        });
    }

    @Override
    public Optional<Node> picture(String name) {
        return pictures.named(name);
    }

    @Override
    public String chapter(String name) {
        return "/" + (prose.chapters().getFirst().name().equals(name) ? paths.page("index") : paths.chapter(name));
    }
}
