package dev.accord.internal.gate.importer;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.gate.surface.Scalars;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.gate.surface.Types;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the spec's types for C's. Where the chosen one alone would give another C type, the text says which it is. */
final class SpecTypes {
    private final Types types;
    private final Map<String, String> names = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    SpecTypes(Surface surface) {
        types = new Types(surface);
        // C's own names come first, so that a made-up one gives way.
        surface.symbols().values().stream()
                .filter(it -> it instanceof Symbol.Aggregate
                        || it instanceof Symbol.EnumType
                        || (it instanceof Symbol.Typedef typedef && isAlias(typedef)))
                .forEach(it -> names.put(
                        it.name(),
                        fresh(it.name().substring(it.name().indexOf(' ') + 1).replace(Symbol.Aggregate.UNNAMED, "_"))));
    }

    /** A type's name that nothing else has. */
    String fresh(String cName) {
        String word = Words.pascal(
                        cName.equals(cName.toUpperCase(Locale.ROOT)) ? cName.toLowerCase(Locale.ROOT) : cName)
                .replaceAll("[\\W_]", "");
        String stem = word.matches("[A-Z].*") ? word : "T" + word;
        String name = stem;
        for (int i = 2; !taken.add(Words.snake(name)); i++) {
            name = stem + "V" + i;
        }
        return name;
    }

    String name(String cName) {
        return requireNonNull(names.get(cName), cName);
    }

    /** Whether a typedef is just another name for one of the language's integers. */
    boolean isAlias(Symbol.Typedef typedef) {
        return exact(typedef.type()).filter(it -> !it.startsWith("f")).isPresent();
    }

    /** The language's number that is this very type. */
    Optional<String> exact(CType type) {
        String name = type instanceof CType.Named named ? named.name() : "";
        return switch (name) {
            case "size_t" -> Optional.of("size");
            case "ssize_t" -> Optional.of("ssize");
            case "float" -> Optional.of("f32");
            case "double" -> Optional.of("f64");
            case "char", "long long", "unsigned long long" -> Optional.empty();
            default ->
                types.surface().symbols().containsKey(name)
                        ? Optional.empty()
                        : Scalars.primitive(name).map(Primitive::toString);
        };
    }

    String parameter(CType type) {
        if (type instanceof CType.Pointer(CType target)
                && exact(target).filter(it -> !it.startsWith("f")).isPresent()) {
            return "inout " + exact(target).orElseThrow();
        }
        if (type.equals(new CType.Pointer(new CType.Const(CType.Named.VOID)))) {
            return "bytes";
        }
        if (type.equals(new CType.Pointer(new CType.Const(new CType.Named("char"))))) {
            return "string";
        }
        return complete(type)
                .map(it -> name(it.name()) + as(type, new CType.Named(it.name())) + " by value")
                .orElseGet(() -> value(type, "", true));
    }

    String result(CType type) {
        return complete(type)
                .map(it -> name(it.name()) + as(type, CType.Named.VOID))
                .orElseGet(() -> value(type, "", false));
    }

    String field(CType type) {
        if (types.core(type) instanceof CType.Array(CType element, long length)) {
            Optional<String> plain = exact(element)
                    .or(() -> complete(element)
                            .filter(it -> element.equals(new CType.Named(it.name())))
                            .map(it -> name(it.name())));
            return plain.isPresent() && length > 0 && type instanceof CType.Array
                    ? plain.get() + "[" + length + "]"
                    : number(element).orElse("pointer") + "[" + Math.clamp(length, 1, Integer.MAX_VALUE) + "]"
                            + as(type, CType.Named.VOID);
        }
        return complete(type)
                .map(it -> name(it.name()) + as(type, new CType.Named(it.name())))
                .orElseGet(() -> value(type, "?", true));
    }

    /** A function that returned a handle would seem to create it. */
    private String value(CType type, String optional, boolean handles) {
        Optional<String> number = number(type);
        if (number.isPresent()) {
            return number.get()
                    + (exact(type).isPresent() || (type instanceof CType.Named(String name) && names.containsKey(name))
                            ? ""
                            : as(type, CType.Named.VOID));
        }
        CType target = types.target(type).orElse(CType.Named.VOID);
        if (types.core(target).equals(new CType.Named("char"))) {
            return "string" + optional + as(type, CType.Named.VOID);
        }
        return types.aggregate(target)
                .filter(it -> handles || !it.isOpaque())
                .map(it -> name(it.name()) + optional + as(type, new CType.Pointer(new CType.Named(it.name()))))
                .orElseGet(() -> "pointer" + optional + as(type, new CType.Pointer(CType.Named.VOID)));
    }

    private Optional<String> number(CType type) {
        if (types.integer(type).isEmpty()) {
            return exact(types.core(type));
        }
        return exact(type.unqualified())
                .or(() -> Stream.of(type.unqualified(), types.core(type))
                        .map(it -> names.get(it.toString()))
                        .filter(Objects::nonNull)
                        .findFirst())
                .or(() -> types.integer(type).map(Primitive::toString));
    }

    private Optional<Symbol.Aggregate> complete(CType type) {
        return types.aggregate(type).filter(it -> !it.isOpaque());
    }

    private static String as(CType type, CType implied) {
        return type.equals(implied) ? "" : " as \"" + type + "\"";
    }
}
