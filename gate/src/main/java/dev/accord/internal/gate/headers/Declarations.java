package dev.accord.internal.gate.headers;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.gate.clang.ClangType;
import dev.accord.internal.gate.clang.Cursor;
import dev.accord.internal.gate.clang.Position;
import dev.accord.internal.gate.surface.Group;
import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Place;
import dev.accord.internal.gate.surface.Scalars;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns libclang's declarations and types into symbols. */
final class Declarations {
    private static final Pattern SIZE_NAME =
            Pattern.compile("(?i)_*(struct_?(size|sz|len)|cb_?size|sizeof_?\\w*|self_size|size_of_struct|argsz)");
    private static final Pattern SIZE_COMMENT = Pattern.compile(
            "(?is)sizeof|size\\s+(in\\s+bytes\\s+)?of\\s+(this|the)\\s+(struct|table)|(struct(ure)?'?s?|its)\\s+(own\\s+)?size");

    /** A member that is defined as another is an alias, unless it follows the enum's end as that moves. */
    private static final Pattern END = Pattern.compile("(?i).*_(MAX|LAST|END)(_.*)?");

    private final HeaderTree tree;
    private final List<Symbol> symbols;
    private final Map<Position, String> unnamed = new HashMap<>();

    Declarations(HeaderTree tree, List<Symbol> symbols) {
        this.tree = tree;
        this.symbols = symbols;
    }

    void add(Cursor cursor, HeaderText text) {
        if (cursor.isUnavailable()) {
            return;
        }
        String name = cursor.name();
        switch (cursor.kind()) {
            case FUNCTION -> function(cursor, text);
            case VARIABLE -> variable(cursor, text);
            case TYPEDEF -> {
                CType type = type(cursor.underlyingType(), name + Symbol.Aggregate.UNNAMED + "type");
                if (!type.equals(new CType.Named(name))) {
                    symbols.add(new Symbol.Typedef(name, text.place(cursor), type));
                }
            }
            case STRUCT, UNION -> nameOf(cursor).ifPresent(it -> aggregate(cursor, it, text));
            case ENUM -> enumeration(cursor, text);
            default -> {}
        }
    }

    private void function(Cursor cursor, HeaderText text) {
        ClangType declared = cursor.type().kind() == ClangType.Kind.FUNCTION
                ? cursor.type()
                : cursor.type().canonical();
        CType.Signature type = signature(declared, cursor.name() + Symbol.Aggregate.UNNAMED + "type");
        List<String> written = cursor.parameterNames();
        List<String> names = IntStream.range(0, type.parameters().size())
                .mapToObj(i -> i < written.size() && !written.get(i).isEmpty() ? written.get(i) : "arg_" + (i + 1))
                .toList();
        Optional<Cursor> block = cursor.children().stream()
                .filter(it -> it.kind() == Cursor.Kind.BLOCK)
                .findFirst();
        symbols.add(new Symbol.Routine(
                cursor.name(),
                text.place(cursor),
                type,
                names,
                block.map(it -> text.code(it)
                                .replaceAll("^\\{|}$", "")
                                .replace("\t", "  ")
                                .stripIndent()
                                .lines()
                                .filter(line -> !line.isBlank())
                                .collect(joining("\n"))
                                .stripIndent())
                        .orElse(null),
                block.map(it -> Wrappers.calls(cursor, it)).orElse(List.of())));
    }

    private void variable(Cursor cursor, HeaderText text) {
        Optional<Primitive> carrier = integer(cursor.type());
        OptionalLong value = cursor.isStatic() && carrier.isPresent() ? cursor.integer() : OptionalLong.empty();
        symbols.add(
                value.isPresent()
                        ? new Symbol.Value(
                                cursor.name(), text.place(cursor), value.getAsLong(), carrier.orElseThrow(), null)
                        : new Symbol.Variable(
                                cursor.name(),
                                text.place(cursor),
                                type(cursor.type(), cursor.name() + Symbol.Aggregate.UNNAMED + "type")));
    }

    private void enumeration(Cursor cursor, HeaderText text) {
        List<Cursor> members = cursor.children().stream()
                .filter(it -> it.kind() == Cursor.Kind.ENUM_CONSTANT && !it.isUnavailable())
                .toList();
        if (members.isEmpty()) {
            return;
        }
        Primitive carrier = integer(cursor.underlyingType()).orElse(Primitive.I64);
        Optional<String> name = nameOf(cursor);
        name.ifPresent(it -> symbols.add(new Symbol.EnumType(it, text.place(cursor), carrier)));
        List<Long> values =
                members.stream().map(it -> carrier.narrow(it.enumValue())).toList();
        boolean flags = text.code(cursor).contains("<<") || FlagGroups.areBits(values);
        Group group = new Group(
                members.getFirst().name(),
                name.orElse(null),
                flags,
                flags
                        ? FlagGroups.retired(
                                text.raw(cursor.start().offset(), cursor.end().offset()))
                        : Map.of());
        for (int i = 0; i < members.size(); i++) {
            Cursor member = members.get(i);
            Place place = tree.text(member.position().file()).orElse(text).place(member);
            String given = text.code(member).replaceFirst("(?s)^[^=]*=?", "").strip();
            symbols.add(
                    members.subList(0, i).stream().anyMatch(it -> it.name().equals(given))
                                    && !END.matcher(member.name()).matches()
                            ? new Symbol.Macro(member.name(), place, null, given)
                            : new Symbol.Value(member.name(), place, values.get(i), carrier, group));
        }
    }

    private void aggregate(Cursor cursor, String name, HeaderText text) {
        List<Member> members = new ArrayList<>();
        Struct.Layout layout = null;
        if (cursor.isDefinition()) {
            layout = new Struct.Layout(cursor.type().size(), cursor.type().alignment());
            members(cursor, cursor, name.substring(name.indexOf(' ') + 1), text, members);
        }
        symbols.add(new Symbol.Aggregate(
                name, text.place(cursor), cursor.kind() == Cursor.Kind.UNION, layout, List.copyOf(members)));
    }

    private void members(Cursor whole, Cursor part, String owner, HeaderText text, List<Member> members) {
        for (Cursor child : part.children()) {
            if (child.isAnonymousMember()) {
                members(whole, child, owner, text, members);
            } else if (child.kind() != Cursor.Kind.FIELD) {
                add(child, text);
            } else if (child.name().matches("[^\\s(]+")) {
                String name = child.name();
                members.add(new Member(
                        name,
                        tree.text(child.position().file()).orElse(text).place(child),
                        type(child.type(), owner + Symbol.Aggregate.UNNAMED + name),
                        whole.type().offsetOf(name),
                        child.bits(),
                        whole.kind() == Cursor.Kind.STRUCT
                                && members.size() < 2
                                && integer(child.type()).isPresent()
                                && holdsSize(whole, child, text)));
            }
        }
    }

    /** A field called size is as often a queue's depth, so it takes a clearer name, a comment, or a use of sizeof. */
    private static boolean holdsSize(Cursor struct, Cursor field, HeaderText text) {
        return SIZE_NAME.matcher(field.name()).matches()
                || (field.name().matches("(?i).*(size|sz|len|length|bytes)|cb")
                        && (SIZE_COMMENT
                                        .matcher(field.comment() + struct.comment())
                                        .find()
                                || Pattern.compile("sizeof\\s*\\(\\s*(struct\\s+)?"
                                                + Pattern.quote(nameOf(struct)
                                                        .orElse("?")
                                                        .replace("struct ", "")) + "\\s*\\)")
                                        .matcher(text.source().text())
                                        .find()));
    }

    /** A tag with its keyword, or the typedef that names a type with no tag. */
    static Optional<String> nameOf(Cursor declaration) {
        return Optional.of(declaration.type().spelling()).filter(it -> !it.contains("("));
    }

    static Optional<Primitive> integer(ClangType type) {
        ClangType canonical = type.canonical();
        return canonical.kind() == ClangType.Kind.ENUM
                ? integer(canonical.declaration().underlyingType())
                : Scalars.primitive(plain(canonical));
    }

    private static String plain(ClangType type) {
        return type.spelling()
                .replaceAll("\\b(const|volatile|restrict)\\b", "")
                .replace("_Bool", "bool")
                .replaceAll("\\W+", " ")
                .strip();
    }

    /** A struct that has no name gets the one that is given. */
    private CType type(ClangType type, String spare) {
        CType core = switch (type.kind()) {
            case POINTER -> new CType.Pointer(type(type.inner(), spare));
            case ARRAY -> new CType.Array(type(type.inner(), spare), type.length());
            case FUNCTION -> signature(type, spare);
            case ELABORATED -> type(type.inner(), spare);
            case HIDDEN ->
                type.canonical().kind() == ClangType.Kind.HIDDEN
                        ? new CType.Named(plain(type))
                        : type(type.canonical(), spare);
            case TYPEDEF -> typedef(type.declaration(), spare);
            case RECORD ->
                new CType.Named(nameOf(type.declaration()).orElseGet(() -> unnamed(type.declaration(), spare)));
            case ENUM ->
                nameOf(type.declaration())
                        .<CType>map(CType.Named::new)
                        .orElseGet(() -> type(type.declaration().underlyingType(), spare));
            case OTHER -> new CType.Named(plain(type).replaceAll("\\b(\\d)", "_$1"));
        };
        return type.isConst() ? constant(core) : core;
    }

    private static CType constant(CType type) {
        return type instanceof CType.Array(CType element, long length)
                ? new CType.Array(constant(element), length)
                : new CType.Const(type.unqualified());
    }

    /** A typedef of another library is undone, since the surface will not have it. */
    private CType typedef(Cursor declaration, String spare) {
        return tree.text(declaration.position().file()).isPresent() || Scalars.isStandard(declaration.name())
                ? new CType.Named(declaration.name())
                : type(declaration.underlyingType(), spare);
    }

    private String unnamed(Cursor declaration, String spare) {
        String name = (declaration.kind() == Cursor.Kind.UNION ? "union " : "struct ") + spare;
        String known = unnamed.putIfAbsent(declaration.position(), name);
        if (known == null) {
            tree.text(declaration.position().file()).ifPresent(text -> aggregate(declaration, name, text));
        }
        return known == null ? name : known;
    }

    private CType.Signature signature(ClangType function, String spare) {
        return new CType.Signature(
                type(function.inner(), spare).unqualified(),
                function.parameters().stream()
                        .map(it -> switch (type(it, spare).unqualified()) {
                            case CType.Array array -> new CType.Pointer(array.element());
                            case CType.Signature signature -> new CType.Pointer(signature);
                            case CType other -> other;
                        })
                        .toList(),
                function.isVariadic());
    }
}
