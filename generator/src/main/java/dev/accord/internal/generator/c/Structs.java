package dev.accord.internal.generator.c;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.List;

/** The members of structs and unions, and their initializers. */
record Structs(Spelling spelling, Comments comments) {
    List<String> members(Struct struct) {
        if (struct.fields().isEmpty()) {
            return List.of(CText.commented(
                    Comment.of(List.of("C has no empty struct.")), CText.line("statement", "char unused")));
        }
        return struct.fields().stream()
                .map(field -> CText.commented(
                        comments.of(field, note(field)),
                        CText.line("statement", spelling.marked(declaration(field), field))))
                .toList();
    }

    private static String note(Struct.Field field) {
        if (field.holdsSize()) {
            return "The size of this struct, as the caller was compiled.";
        }
        TypeRef type = field.type();
        return type.optional() && type.length() != null ? "Its length is " + type.length() + "." : "";
    }

    String declaration(Struct.Field field) {
        String declaration = CNames.declare(spelling.global(type(field)), spelling.local(field.name()));
        if (field.isFlexible()) {
            // C++ has such arrays only as an extension.
            return "__extension__ " + declaration;
        }
        if (field.fixedLength() > 0 && field.type().cType() == null) {
            return declaration + "["
                    + spelling.constant(requireNonNull(field.type().length()), Primitive.SIZE) + "]";
        }
        return field.bits() > 0 ? declaration + " : " + field.bits() : declaration;
    }

    private String type(Struct.Field field) {
        return field.type().cType() == null
                ? spelling.c().field(field)
                : field.type().cType().toString();
    }

    /** Every field is given, in order: C++17 has no designators, and compilers warn of a field that is left out. */
    Item initializer(Struct struct, String name) {
        List<String> values = initialized(struct).stream()
                .map(field -> CText.line("initialValue", spelling.local(field.name()), value(struct, field)))
                .toList();
        return new Item(struct, CText.block("initializer", name, values.isEmpty() ? List.of("0") : values), name);
    }

    private static List<Struct.Field> initialized(Struct struct) {
        return struct.union() ? struct.fields().stream().limit(1).toList() : struct.fields();
    }

    private String value(Struct owner, Struct.Field field) {
        Type type = spelling.api().type(field.type());
        if (field.holdsSize()) {
            return "sizeof(" + spelling.c().type(owner) + ")";
        }
        if (field.initial() != null) {
            return spelling.constant(field.initial(), type);
        }
        String one = !field.type().optional() && type instanceof Struct inner
                ? inner.fields().isEmpty()
                        ? "{0}"
                        : initialized(inner).stream()
                                .map(it -> value(inner, it))
                                .collect(joining(", ", "{", "}"))
                : spelling.zero(type(field));
        return field.fixedLength() > 0 ? "{" + one + "}" : one;
    }
}
