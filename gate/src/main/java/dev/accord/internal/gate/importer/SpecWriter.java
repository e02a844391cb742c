package dev.accord.internal.gate.importer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.gate.surface.Group;
import dev.accord.internal.gate.surface.HeaderFacts;
import dev.accord.internal.gate.surface.Prefixes;
import dev.accord.internal.gate.surface.Spellings;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.generator.Templates;
import dev.accord.internal.grammar.SpecFormatter;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Struct;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the spec of a tree of headers. */
public final class SpecWriter {
    private static final Templates TEMPLATES = new Templates(SpecWriter.class, "spec.stg");

    private record Head(String name, String platform, List<String> headers, List<String> sections) {}

    private record Section(String name, List<String> includes, List<String> lacks, List<String> declarations) {}

    private record Named(String name, String type, String value, boolean deprecated) {}

    private record Routine(
            String name,
            List<String> parameters,
            String result,
            boolean deprecated,
            List<String> calls,
            List<String> body) {}

    private record Block(
            String keyword,
            String name,
            String cName,
            String detail,
            boolean deprecated,
            List<String> members,
            List<String> shared) {}

    private final Surface surface;
    private final SpecTypes types;
    private final Map<Group, List<Symbol.Value>> groups;

    private SpecWriter(Surface surface) {
        this.surface = surface;
        types = new SpecTypes(surface);
        groups = surface.all(Symbol.Value.class).stream()
                .filter(it -> it.group() != null)
                .collect(Collectors.groupingBy(it -> requireNonNull(it.group()), HashMap::new, Collectors.toList()));
    }

    /** The formatted text of an API with this name. */
    public static String text(String name, Surface surface, String platform) {
        SpecWriter writer = new SpecWriter(surface);
        String text = TEMPLATES.render(
                "spec",
                new Head(
                        name,
                        quoted(platform),
                        surface.headers().keySet().stream()
                                .map(SpecWriter::quoted)
                                .toList(),
                        surface.headers().values().stream().map(writer::section).toList()));
        return SpecFormatter.format(new SourceFile(name + ".accord", text));
    }

    private String section(HeaderFacts header) {
        return TEMPLATES.render(
                "section",
                new Section(
                        quoted(header.name()),
                        header.includes().stream().map(SpecWriter::quoted).toList(),
                        header.flaws().keySet().stream().map(Keyword::of).toList(),
                        surface.symbols().values().stream()
                                .filter(it -> it.place().header().equals(header.name()))
                                .sorted(Comparator.comparingInt(
                                        it -> it.place().span().line()))
                                .flatMap(it -> declaration(it).stream())
                                .toList()));
    }

    private Optional<String> declaration(Symbol symbol) {
        String name = Spellings.inSpec(symbol.name());
        boolean deprecated = symbol.place().deprecated();
        return switch (symbol) {
            case Symbol.Routine it -> Optional.of(routine(it));
            case Symbol.Variable it -> named("variable", name, types.result(it.type()), "", deprecated);
            case Symbol.Value it when it.group() != null -> group(it, it.group());
            case Symbol.Value it ->
                named(
                        "constant",
                        name,
                        it.carrier().toString(),
                        Symbol.Value.number(it.value(), it.carrier()),
                        deprecated);
            case Symbol.Macro it ->
                named(
                        "definition",
                        name
                                + (it.parameters() == null
                                        ? ""
                                        : it.parameters().stream()
                                                .map(Spellings::inSpec)
                                                .collect(joining(", ", "(", ")"))),
                        it.isAlias() ? "alias" : "macro",
                        quoted(it.body()),
                        deprecated);
            case Symbol.Typedef it
            when types.isAlias(it) ->
                named(
                        "type",
                        types.name(it.name()),
                        types.exact(it.type()).orElseThrow(),
                        quoted(it.name()),
                        deprecated);
            case Symbol.Typedef it ->
                named("definition", name, "typedef", quoted(it.type().toString()), deprecated);
            case Symbol.Aggregate it
            when it.isOpaque() -> named("handle", types.name(it.name()), "", quoted(it.name() + " *"), deprecated);
            case Symbol.Aggregate it -> Optional.of(aggregate(it));
            case Symbol.EnumType _ -> Optional.empty();
        };
    }

    private static Optional<String> named(String template, String name, String type, String value, boolean deprecated) {
        return Optional.of(TEMPLATES.render(template, new Named(name, type, value, deprecated)));
    }

    private String routine(Symbol.Routine routine) {
        CType.Signature type = routine.type();
        Stream<String> parameters = IntStream.range(0, type.parameters().size())
                .mapToObj(i -> Spellings.inSpec(routine.parameters().get(i)) + ": "
                        + types.parameter(type.parameters().get(i)));
        return TEMPLATES.render(
                "function",
                new Routine(
                        Spellings.inSpec(routine.name()),
                        Stream.concat(parameters, type.variadic() ? Stream.of("...") : Stream.empty())
                                .toList(),
                        type.result().equals(CType.Named.VOID) ? "" : types.result(type.result()),
                        routine.place().deprecated(),
                        routine.calls().stream()
                                .map(it -> quoted(it.toString()) + (it.guarded() ? " guarded" : ""))
                                .toList(),
                        routine.body() == null
                                ? List.of()
                                : Stream.of(routine.body().split("\n", -1))
                                        .map(SpecWriter::quoted)
                                        .toList()));
    }

    /** A group is written where its first member is. */
    private Optional<String> group(Symbol.Value value, Group group) {
        List<Symbol.Value> members = requireNonNull(groups.get(group));
        if (!members.getFirst().equals(value)) {
            return Optional.empty();
        }
        String type = group.enumType();
        List<String> names = members.stream().map(Symbol::name).toList();
        String prefix = Prefixes.common(names);
        Stream<String> live = members.stream()
                .map(it -> named(
                                "member",
                                Spellings.inSpec(it.name()),
                                "",
                                it.describe(),
                                it.place().deprecated())
                        .orElseThrow());
        Stream<String> retired = group.retired().entrySet().stream()
                .filter(it -> !names.contains(it.getValue())
                        && members.stream().noneMatch(member -> member.value() == it.getKey()))
                .map(it -> named(
                                "member",
                                it.getValue(),
                                "retired",
                                "bit " + Long.numberOfTrailingZeros(it.getKey()),
                                false)
                        .orElseThrow());
        return Optional.of(TEMPLATES.render(
                "enumeration",
                new Block(
                        group.flags() ? "flags" : "enum",
                        type != null
                                ? types.name(type)
                                : types.fresh((prefix.indexOf('_') < prefix.length() - 1 ? prefix : group.id() + "_")
                                        + (group.flags() ? "FLAGS" : "VALUES")),
                        type == null ? "" : quoted(type),
                        value.carrier().toString(),
                        type != null
                                && surface.symbols().get(type) instanceof Symbol.EnumType it
                                && it.place().deprecated(),
                        Stream.concat(live, retired).toList(),
                        members.stream()
                                .filter(it -> it.isFlag()
                                        && members.subList(0, members.indexOf(it)).stream()
                                                .anyMatch(earlier -> earlier.value() == it.value()))
                                .map(it -> Spellings.inSpec(it.name()))
                                .toList())));
    }

    private String aggregate(Symbol.Aggregate aggregate) {
        Struct.Layout layout = requireNonNull(aggregate.layout());
        return TEMPLATES.render(
                "struct",
                new Block(
                        aggregate.noun(),
                        types.name(aggregate.name()),
                        quoted(aggregate.name()),
                        "sizeof " + layout.size() + " align " + layout.align(),
                        aggregate.place().deprecated(),
                        aggregate.members().stream()
                                .map(it -> named(
                                                "field",
                                                Spellings.inSpec(it.name()),
                                                types.field(it.type()),
                                                (it.bits() > 0
                                                                ? "bits " + it.bits() + " at bit " + it.offset()
                                                                : "at " + it.offset() / Byte.SIZE)
                                                        + (it.holdsSize() ? " = sizeof" : ""),
                                                it.place().deprecated())
                                        .orElseThrow())
                                .toList(),
                        List.of()));
    }

    private static String quoted(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}
