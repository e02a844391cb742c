package dev.accord.internal.generator.java;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Struct;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes the types that are plain values: enumerations, structs, rule ids and the exception. */
final class ValueTypes {
    private record EnumerationView(
            String name, List<String> doc, List<ConstantView> members, List<ConstantView> distinct) {}

    private record FieldView(String name, List<String> doc, String type, String zero) {}

    private record StructView(String name, List<String> doc, List<FieldView> fields) {}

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
        ids("Questions", "The id of each open question.", api.questions().values());
        api.enumeration(Enumeration.Kind.ERRORS).ifPresent(errors -> {
            String name = names.stem() + "Exception";
            out.add(name, JavaFiles.TYPES.render("exception", new ExceptionView(name, names.type(errors))));
        });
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
        out.add(
                name,
                JavaFiles.TYPES.render(
                        enumeration.isBits() ? "bits" : "enumeration",
                        new EnumerationView(name, Javadoc.of(enumeration), members, distinct)));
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
                .map(it -> new FieldView(
                        names.member(it),
                        Javadoc.of(it),
                        names.value(it.type()),
                        api.type(it.type()) instanceof Enumeration type ? "new " + names.type(type) + "(0)" : ""))
                .toList();
        out.add(
                names.type(struct),
                JavaFiles.TYPES.render("struct", new StructView(names.type(struct), Javadoc.of(struct), fields)));
    }

    private void ids(String name, String doc, Collection<? extends Element> elements) {
        List<ConstantView> constants = elements.stream()
                .map(it -> new ConstantView(
                        Javadoc.of(it), ConstantView.IN_CLASS, "String", names.constant(it), '"' + api.idOf(it) + '"'))
                .toList();
        out.add(name, JavaFiles.TYPES.render("constants", new ConstantsView(name, Javadoc.lines(doc), constants)));
    }
}
