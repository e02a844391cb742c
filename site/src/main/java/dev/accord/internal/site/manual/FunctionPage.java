package dev.accord.internal.site.manual;

import static dev.accord.internal.site.markup.Tags.badge;
import static dev.accord.internal.site.markup.Tags.code;
import static dev.accord.internal.site.markup.Tags.commas;
import static dev.accord.internal.site.markup.Tags.section;
import static dev.accord.internal.site.markup.Tags.tag;
import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Elements;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Type;
import dev.accord.internal.site.markup.Grid;
import dev.accord.internal.site.markup.Node;
import dev.accord.internal.site.markup.Tags;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A function's page: its signatures, parameters, behaviour, errors, rules and questions. */
final class FunctionPage {
    private final Manual manual;
    private final Signatures signatures;
    private final Map<String, Set<Integer>> related;

    FunctionPage(Manual manual, Signatures signatures) {
        this.manual = manual;
        this.signatures = signatures;
        this.related = relate(manual);
    }

    Page of(Function function) {
        Cards cards = new Cards(manual);
        Behaviour behaviour = new Behaviour(manual, function);
        return new Page(
                manual.paths.of(function),
                manual.name(function),
                Marks.heading(manual.api, function),
                Tags.nodes(
                        manual.doc(function),
                        section("Synopsis", signatures.of(function)),
                        section("Parameters", parameters(manual, function)),
                        section("Behaviour", behaviour.facts()),
                        section("Errors", behaviour.errors()),
                        section(
                                "What a caller owes",
                                rules(function, Rule.Party.CALLER).map(cards::rule)),
                        section(
                                "What a provider promises",
                                rules(function, Rule.Party.PROVIDER).map(cards::rule)),
                        section(
                                "Questions",
                                manual.api.all(Question.class).stream()
                                        .filter(it -> it.about().text().equals(function.name()))
                                        .map(it -> cards.question(it, false))),
                        section("See also", Tags.unlessEmpty("p", commas(related(function))))),
                function);
    }

    private static Stream<Rule> rules(Function function, Rule.Party party) {
        return function.rules().stream().filter(it -> it.party() == party);
    }

    /** The functions whose text or rules speak of this one, and those that it speaks of. */
    private Stream<Node> related(Function function) {
        return related.getOrDefault(function.name(), Set.of()).stream()
                .map(manual.api.all(Function.class)::get)
                .map(manual::to);
    }

    /** For each function, the places in the spec of those that it mentions and of those that mention it. */
    private static Map<String, Set<Integer>> relate(Manual manual) {
        List<Function> all = manual.api.all(Function.class);
        Map<String, Integer> places = new HashMap<>();
        IntStream.range(0, all.size()).forEach(i -> places.put(all.get(i).name(), i));
        Map<String, Set<Integer>> related = new HashMap<>();
        for (Function function : all) {
            mentions(manual, function)
                    .filter(other -> places.containsKey(other) && !other.equals(function.name()))
                    .forEach(other -> {
                        related.computeIfAbsent(other, _ -> new TreeSet<>()).add(places.get(function.name()));
                        related.computeIfAbsent(function.name(), _ -> new TreeSet<>())
                                .add(places.get(other));
                    });
        }
        return related;
    }

    private static Stream<String> mentions(Manual manual, Function function) {
        return Stream.concat(Stream.of(function), Elements.inside(function))
                .flatMap(it -> DocLink.in(it.doc()).stream())
                .filter(it -> it.resolves(manual.api))
                .flatMap(it -> switch (it.kind()) {
                    case FN -> Stream.of(it.target());
                    case RULE ->
                        Stream.of(manual.paths
                                .owner(requireNonNull(manual.api.rules().get(it.target())))
                                .name());
                    case TYPE, QUESTION -> Stream.<String>empty();
                });
    }

    /** A function whose text starts "As {fn other}" has the text of that one's parameters, where they are the same. */
    private static List<Node> inherited(Manual manual, Function function, Parameter parameter) {
        Function model = function;
        Set<String> seen = new HashSet<>();
        while (model.doc().startsWith("As {fn ") && seen.add(model.name())) {
            String other = DocLink.in(model.doc()).stream()
                    .map(DocLink::target)
                    .findFirst()
                    .orElse("");
            model = manual.api.functions().getOrDefault(other, model);
            Optional<Parameter> same = model.parameter(parameter.name())
                    .filter(it -> it.type().toString().equals(parameter.type().toString()));
            if (same.isEmpty()) {
                break;
            }
            if (!same.get().doc().isEmpty()) {
                return manual.doc(same.get());
            }
        }
        return Tags.unlessEmpty("p.quiet", implied(manual, function, parameter));
    }

    /** What the signature says of a parameter that has no text. */
    private static List<Node> implied(Manual manual, Function function, Parameter parameter) {
        Type type = manual.api.type(parameter.type());
        Expr length = parameter.type().length();
        List<Node> measured = commas(function.parameters().stream()
                .filter(it -> parameter.name().equals(String.valueOf(it.type().length())))
                .map(it -> code(it.name())));
        if (!measured.isEmpty()) {
            return Tags.nodes("The length of ", measured, ".");
        }
        if (length != null) {
            return Tags.nodes(
                    type == Builtin.BYTES ? "A buffer of " : "An array of ",
                    code(length),
                    type == Builtin.BYTES ? " bytes." : " elements.");
        }
        return type instanceof DeclaredType declared ? manual.summary(declared) : List.of();
    }

    static List<Node> parameters(Manual manual, Function function) {
        Grid grid = new Grid("Name", "Type", "Memory space", "Meaning", "Example");
        function.parameters()
                .forEach(it -> grid.row(
                        code(it.name()),
                        Tags.separated(
                                " ",
                                Stream.of(
                                        it.direction() == Parameter.Direction.IN
                                                ? ""
                                                : badge("info", Keyword.of(it.direction())),
                                        manual.toType(it.type()),
                                        it.byValue() ? badge("none", "by value") : "",
                                        it.twoWay() == null ? "" : badge("none", Keyword.of(it.twoWay())))),
                        it.space() == null ? "" : manual.toMember(Enumeration.Kind.SPACES, it.space()),
                        it.doc().isEmpty() ? inherited(manual, function, it) : manual.doc(it),
                        it.example() == null ? "" : code(it.example())));
        return Tags.nodes(
                grid.table(),
                function.parameters().stream().anyMatch(it -> it.type().optional())
                        ? tag("p.quiet", "A type that ends in ", code("?"), " may be null.")
                        : "");
    }
}
