package dev.accord.internal.generator.java;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Profile;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Writes the types that are plain values: enumerations, structs, rule ids and the exception. */
final class ValueTypes {
    private record EnumerationView(
            String name,
            List<String> doc,
            List<ConstantView> members,
            List<ConstantView> distinct,
            List<BitView> negotiation) {}

    private record BitView(String name, boolean secondary, String implies, String excludes, String of) {}

    private record FieldView(String name, List<String> doc, String type, String zero) {}

    private record CellView(
            String name, long offset, long bytes, boolean signed, String before, String after, String bits) {}

    private record StructView(
            String name, List<String> doc, List<FieldView> fields, long bytes, List<CellView> cells) {}

    private record ConstantsView(String name, List<String> doc, List<ConstantView> constants) {}

    private record ExceptionView(String name, String errors) {}

    private final Api api;
    private final JavaNames names;
    private final JavaFiles out;

    ValueTypes(Api api, JavaFiles out) {
        this.api = api;
        this.names = new JavaNames(api);
        this.out = out;
    }

    void write() {
        api.all(Enumeration.class).forEach(this::enumeration);
        api.all(Struct.class).forEach(this::struct);
        ids("Rules", "The id of each rule.", api.rules().values());
        api.enumeration(Enumeration.Kind.ERRORS).ifPresent(errors -> {
            String name = names.stem() + "Exception";
            out.add(name, JavaFiles.TYPES.render("exception", new ExceptionView(name, names.type(errors))));
        });
    }

    void writeQuestions() {
        ids("Questions", "The id of each open question.", api.questions().values());
    }

    /** A record, not a Java enum, because a provider may give a value that the spec does not name. */
    private void enumeration(Enumeration enumeration) {
        String name = names.type(enumeration);
        List<ConstantView> members = new ArrayList<>();
        List<ConstantView> distinct = new ArrayList<>();
        Set<Long> seen = new HashSet<>(enumeration.isBits() ? Set.of(0L) : Set.of());
        if (enumeration.isBits()
                && enumeration.members().stream()
                        .noneMatch(it -> names.constant(it).equals("NONE"))) {
            members.add(member(name, "NONE", Javadoc.lines("The empty set."), 0));
        }
        for (Enumeration.Member member : enumeration.members()) {
            members.add(member(name, names.constant(member), Javadoc.of(member), member.value()));
            if (seen.add(member.value())) {
                distinct.add(members.getLast());
            }
        }
        for (Profile profile : api.all(Profile.class)) {
            profile.capabilities().stream()
                    .filter(it -> it.type().text().equals(enumeration.name()))
                    .flatMap(it -> enumeration.member(it.member().text()).stream())
                    .mapToLong(Enumeration.Member::value)
                    .reduce((a, b) -> a | b)
                    .ifPresent(bits -> members.add(
                            member(name, "PROFILE_" + Words.shouting(profile.name()), Javadoc.of(profile), bits)));
        }
        out.add(
                name,
                JavaFiles.TYPES.render(
                        enumeration.isBits() ? "bits" : "enumeration",
                        new EnumerationView(
                                name, Javadoc.of(enumeration), members, distinct, negotiation(enumeration))));
    }

    private List<BitView> negotiation(Enumeration set) {
        BiFunction<Enumeration.Member, Enumeration.Relation, String> bits =
                (member, relation) -> ConstantView.literal(set.relatedBits(member, relation), "long");
        return set.members().stream()
                .filter(_ -> set.kind() == Enumeration.Kind.CAPABILITIES)
                .map(it -> new BitView(
                        names.constant(it),
                        it.role() == Enumeration.Role.SECONDARY,
                        bits.apply(it, Enumeration.Relation.IMPLIES),
                        bits.apply(it, Enumeration.Relation.EXCLUDES),
                        bits.apply(it, Enumeration.Relation.OF)))
                .toList();
    }

    /** What a builder starts with, where Java's own zero or null is not it. */
    private String initial(Struct.Field field) {
        Type type = api.type(field.type());
        if (field.type().optional()) {
            return "";
        }
        if (field.type().length() != null) {
            return field.type().isArray()
                    ? "List.of()"
                    : "MemorySegment.ofArray(new byte[" + field.fixedLength() + "])";
        }
        long value = field.initial() == null ? 0 : Constants.value(field.initial());
        return type instanceof Struct struct
                ? names.type(struct) + ".builder().build()"
                : value != 0 || type instanceof Enumeration ? names.literal(type, value) : "";
    }

    private static ConstantView member(String type, String name, List<String> doc, long value) {
        return new ConstantView(
                doc,
                ConstantView.IN_CLASS,
                type,
                name,
                "new " + type + "(" + ConstantView.literal(value, "long") + ")");
    }

    private void struct(Struct struct) {
        List<FieldView> fields = struct.fields().stream()
                .map(it -> new FieldView(names.member(it), Javadoc.of(it), names.value(it.type()), initial(it)))
                .toList();
        CLayout layout = new CLayout(api);
        List<CellView> cells = layout.isFlat(struct)
                ? struct.fields().stream().map(it -> cell(layout, struct, it)).toList()
                : List.of();
        out.add(
                names.type(struct),
                JavaFiles.TYPES.render(
                        "struct",
                        new StructView(
                                names.type(struct),
                                Javadoc.of(struct),
                                fields,
                                cells.isEmpty() ? 0 : layout.size(struct),
                                cells)));
    }

    /** How a field of a struct in memory is made from 64 bits, and the reverse. */
    private CellView cell(CLayout layout, Struct struct, Struct.Field field) {
        Type type = api.type(field.type());
        String own = "this." + names.member(field);
        boolean pointer = field.type().optional();
        boolean named = type instanceof Enumeration;
        String wrapper = pointer ? "Cells.pointer(" : named ? "new " + names.element(field.type()) + "(" : "";
        return new CellView(
                names.member(field),
                layout.offset(struct, field),
                layout.size(field),
                type.carrier() != null && type.carrier().signed(),
                wrapper.isEmpty() && names.element(field.type()).equals("int") ? "(int) " : wrapper,
                wrapper.isEmpty() ? "" : ")",
                pointer ? "Cells.address(" + own + ")" : named ? own + ".value()" : own);
    }

    private void ids(String name, String doc, Collection<? extends Element> elements) {
        List<ConstantView> constants = elements.stream()
                .map(it -> new ConstantView(
                        Javadoc.of(it), ConstantView.IN_CLASS, "String", names.constant(it), '"' + api.idOf(it) + '"'))
                .toList();
        out.add(name, JavaFiles.TYPES.render("constants", new ConstantsView(name, Javadoc.lines(doc), constants)));
    }
}
