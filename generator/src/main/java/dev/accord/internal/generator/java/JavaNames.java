package dev.accord.internal.generator.java;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.JavaType;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Real;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import dev.accord.internal.model.Words;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** How Java spells an API's names and types. A name that Java or the generated code has taken gets a trailing {@code _}. */
public final class JavaNames {
    private static final Set<String> TAKEN_TYPES = Set.of(
            "AutoCloseable",
            "Boolean",
            "Builder",
            "Deprecated",
            "Double",
            "Float",
            "FunctionalInterface",
            "SuppressWarnings",
            "IllegalArgumentException",
            "Integer",
            "Long",
            "Object",
            "Override",
            "Rules",
            "String");
    private static final Set<String> TAKEN_MEMBERS = Set.of(
            "build",
            "builder",
            "clone",
            "equals",
            "finalize",
            "getClass",
            "handleOf",
            "hashCode",
            "invoker",
            "item",
            "notify",
            "notifyAll",
            "origin",
            "pointer",
            "reply",
            "toBuilder",
            "toString",
            "undo",
            "wait",
            "yield");
    private static final List<String> STEM_SUFFIXES =
            List.of("Api", "Client", "Codec", "Contract", "Device", "Exception", "Seam", "Server");

    private static final Pattern WORD = Pattern.compile("\\w+");

    private final Api api;
    private final Set<String> takenTypes = new HashSet<>(TAKEN_TYPES);

    public JavaNames(Api api) {
        this.api = api;
        JavaFiles.IMPORTS.forEach(name -> takenTypes.add(JavaFiles.simple(name)));
        STEM_SUFFIXES.forEach(suffix -> takenTypes.add(stem() + suffix));
    }

    public String javaPackage() {
        return Arrays.stream(api.settings().javaPackage().split("\\."))
                .map(JavaNames::unreserved)
                .collect(joining("."));
    }

    /** What the names of the API's own classes start with, as in {@code FabricApi}. */
    public String stem() {
        return Words.pascal(api.name());
    }

    public String type(DeclaredType type) {
        String name = Words.pascal(type.name());
        return takenTypes.contains(name) ? name + "_" : unreserved(name);
    }

    /** A field's or a parameter's name. */
    public String member(Element element) {
        return member(element.name());
    }

    private static String member(String inSpec) {
        String name = Words.camel(inSpec);
        return TAKEN_MEMBERS.contains(name) ? name + "_" : unreserved(name);
    }

    /** A method's name. {@code close} is kept for the function that can serve as {@link AutoCloseable#close}. */
    public String method(Function function) {
        String name = member(function.javaName());
        boolean closes = !function.clauses(Clause.Releases.class).isEmpty()
                && function.clauses(Clause.Outcome.class).isEmpty()
                && (function.returns() instanceof Returns.Status || function.returns() instanceof Returns.Nothing);
        return name.equals("close") && !closes ? "close_" : name;
    }

    public String constant(Element element) {
        // One that is in capitals already has no words to find, as in FLOAT8_E4M3.
        boolean capitals = element.name().matches("[A-Z][A-Z0-9_]*");
        return capitals ? element.name() : unreserved(Words.shouting(element.name()));
    }

    /** The record for a function with several results. */
    String resultRecord(Function function) {
        String name = Words.pascal(function.name()) + "Result";
        return api.types().containsKey(name) ? name + "_" : name;
    }

    /** The type of a value, not null, on one side. */
    public String value(Type type, Function.Side side) {
        return switch (type) {
            case Primitive primitive -> primitive == Primitive.BOOL ? "boolean" : integer(primitive);
            case Alias alias -> integer(alias.carrier());
            case Real real -> real == Real.F32 ? "float" : "double";
            case Builtin builtin when builtin == Builtin.KERNEL -> "KernelCall";
            case Builtin builtin when builtin == Builtin.STRING -> "String";
            case Builtin _ -> side == Function.Side.HOST ? "MemorySegment" : "Pointer";
            case JavaType java -> java.spelling().replace("...", "[]");
            case DeclaredType declared -> type(declared);
        };
    }

    /** The type of a host value, with its array-ness and nullness. */
    String value(TypeRef reference) {
        String type = reference.isArray() ? "List<" + boxed(element(reference)) + ">" : element(reference);
        return reference.optional() ? nullable(type) : type;
    }

    /** Java wants the annotation before an array's brackets, and otherwise after the package. */
    private static String nullable(String type) {
        return type.endsWith("[]")
                ? type.replaceFirst("((\\[])+)$", " @Nullable $1")
                : type.replaceFirst("^((\\w+\\.)*)", "$1@Nullable ");
    }

    /** The type of a host value or of an array's element, with its type arguments. */
    String element(TypeRef reference) {
        String bare = value(api.type(reference), Function.Side.HOST);
        List<String> arguments = reference.arguments().stream()
                .map(it -> boxed(value(api.type(it.text()), Function.Side.HOST)))
                .toList();
        if (api.type(reference) instanceof JavaType java) {
            List<String> parameters =
                    java.typeParameters().stream().map(Name::text).toList();
            return WORD.matcher(bare)
                    .replaceAll(word -> parameters.contains(word.group())
                            ? arguments.get(parameters.indexOf(word.group()))
                            : word.group());
        }
        return bare + angled(arguments.stream());
    }

    String typeParameters(Handle handle) {
        return angled(handle.typeParameters().stream().map(it -> value(api.type(it.text()), Function.Side.HOST)));
    }

    /** What goes before a method's result type to declare the generics that it mentions, less those that its class has. */
    String generics(Function function, List<Name> declared) {
        String list = angled(function.typeRefs()
                .flatMap(it -> api.generics(it).stream())
                .distinct()
                .filter(generic -> declared.stream().noneMatch(it -> it.text().equals(generic.name())))
                .map(this::type));
        return list.isEmpty() ? "" : list + " ";
    }

    private static String angled(Stream<String> types) {
        String list = types.collect(joining(", "));
        return list.isEmpty() ? "" : "<" + list + ">";
    }

    /** An integer, as a value of a scalar type. */
    String literal(Type type, long value) {
        return switch (type) {
            case Enumeration enumeration ->
                "new " + type(enumeration) + "(" + ConstantView.literal(value, "long") + ")";
            case Primitive primitive when primitive == Primitive.BOOL -> Boolean.toString(value != 0);
            default ->
                ConstantView.literal(value, value(type, Function.Side.HOST).equals("int") ? "int" : "long");
        };
    }

    static String boxed(String type) {
        return switch (type) {
            case "int" -> "Integer";
            case "long", "boolean", "float", "double" -> Words.pascal(type);
            default -> type;
        };
    }

    /** The narrowest of Java's two types that holds every value. */
    static String integer(Primitive primitive) {
        return primitive.bits() < Integer.SIZE || primitive == Primitive.I32 ? "int" : "long";
    }

    private static String unreserved(String name) {
        return SourceVersion.isKeyword(name) ? name + "_" : name;
    }
}
