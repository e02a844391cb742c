package dev.accord.internal.generator.c;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Definition;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Profile;
import dev.accord.internal.model.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Constants, enumerations and the other names for integers. */
final class Values {
    private record Known(Enumeration owner, long value) {}

    private final Spelling spelling;
    private final Comments comments;
    private final CNames c;
    private final Map<String, Known> members = new HashMap<>();

    Values(Spelling spelling, Comments comments) {
        this.spelling = spelling;
        this.comments = comments;
        this.c = spelling.c();
        // A name that several sets share is defined in the earliest header, which the later ones include.
        Api api = spelling.api();
        api.all(Enumeration.class).stream()
                .sorted(Comparator.comparingInt(it -> api.settings().headers().indexOf(api.headerOf(it))))
                .forEach(owner -> owner.members()
                        .forEach(it -> members.putIfAbsent(c.member(owner, it), new Known(owner, it.value()))));
    }

    Item of(Constant constant) {
        Type type = spelling.api().type(constant.type());
        String value = spelling.literal(
                requireNonNull(type.carrier()), constant.value(), type instanceof Enumeration it && it.isBits());
        String name = c.constant(constant);
        return new Item(constant, CText.commented(comments.of(constant), CText.line("define", name, value)), name);
    }

    Item of(Definition definition) {
        String name = definition.name();
        String code = switch (definition.kind()) {
            case TYPEDEF -> CText.line("typedef", declare(definition.text(), name));
            case ALIAS, MACRO ->
                CText.line(
                        "define",
                        definition.parameters() == null
                                ? name
                                : definition.parameters().stream()
                                        .map(Name::text)
                                        .collect(joining(", ", name + "(", ")")),
                        definition.text().replace("\n", " \\\n    "));
        };
        return new Item(definition, CText.commented(comments.of(definition), code), name);
    }

    /** The name goes inside the type of a function pointer, and before the length of an array or a function's parameters. */
    private static String declare(String type, String name) {
        Matcher place = Pattern.compile("\\(\\s*\\*+(?=\\s*\\))|(?=[\\[(])").matcher(type);
        if (type.contains("{") || !place.find()) {
            return CNames.declare(type, name);
        }
        return CNames.declare(type.substring(0, place.end()).strip(), name) + type.substring(place.end());
    }

    Item of(Profile profile) {
        String bits = profile.capabilities().stream()
                .map(it -> comments.member(it.type(), it.member()))
                .collect(joining(", "));
        return new Item(profile, comments.of(profile, "The profile " + profile.name() + " has " + bits + "."));
    }

    /** An enum where the spec spells the type as one, and otherwise macros, which may have all 64 bits. */
    Item of(Enumeration owner, String comment) {
        Spelt spelt = Spelt.of(c.type(owner));
        List<String> lines = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<String> shared = new ArrayList<>();
        for (Enumeration.Member member : owner.members()) {
            String name = c.member(owner, member);
            Known known = requireNonNull(members.get(name));
            if (!known.owner().equals(owner) && known.value() == member.value() && !spelt.isEnum()) {
                shared.add(name);
            } else {
                names.add(name);
                lines.add(CText.commented(
                        comments.of(member, relations(member)),
                        spelt.isEnum()
                                ? enumerator(name, member)
                                : CText.line(
                                        "define",
                                        name,
                                        spelling.literal(owner.carrier(), member.value(), owner.isBits()))));
            }
        }
        if (!shared.isEmpty()) {
            lines.add(Comment.of(
                    List.of(Comment.wrap(owner.name() + " also has " + String.join(", ", shared) + ".", ""))));
        }
        for (Enumeration.Member member : owner.retired()) {
            String value = owner.isBits() ? "0x" + Long.toHexString(member.value()) : Long.toString(member.value());
            lines.add(comments.of(
                    member, value + " was " + c.member(owner, member) + ", and must get no other meaning."));
        }
        if (!spelt.isEnum()) {
            return new Item(owner, CText.commented(comment, CText.list("lines", lines)), names, shared);
        }
        if (names.isEmpty()) {
            lines.add(placeholder(spelt));
        }
        names.add(spelt.tag("enum"));
        return new Item(
                owner, CText.commented(comment, CText.block("aggregate", spelt.tag("enum"), lines)), names, List.of());
    }

    /** C has no empty enum. */
    static String placeholder(Spelt spelt) {
        return CText.line("enumerator", spelt.name().toUpperCase(Locale.ROOT) + "_UNUSED", "0");
    }

    private String enumerator(String name, Enumeration.Member member) {
        if (!Primitive.I32.holds(member.value())) {
            throw Spelling.noCForm(
                    member, "a C enum cannot hold the value of " + member.name(), "spell its type as an integer");
        }
        return CText.line("enumerator", spelling.marked(name, member), Long.toString(member.value()));
    }

    private static String[] relations(Enumeration.Member member) {
        return Stream.of(Enumeration.Relation.values())
                .filter(relation -> !member.related(relation).isEmpty())
                .map(relation -> switch (relation) {
                            case IMPLIES -> "Implies ";
                            case EXCLUDES -> "Excludes ";
                            case OF -> "Narrows ";
                            case SERIALIZES -> "The caller serializes the calls under each ";
                        }
                        + String.join(", ", member.related(relation)) + ".")
                .toArray(String[]::new);
    }
}
