package dev.accord.internal.generator.java;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Function;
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
import javax.lang.model.SourceVersion;

/** How Java spells an API's names and types. A name that Java or the generated code has taken gets a trailing {@code _}. */
public final class JavaNames {
    private static final Set<String> TAKEN_TYPES = Set.of(
            "AutoCloseable",
            "Builder",
            "IllegalArgumentException",
            "Integer",
            "Long",
            "Object",
            "Override",
            "Questions",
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
            "wait",
            "yield");
    private static final List<String> STEM_SUFFIXES =
            List.of("Api", "Client", "Codec", "Device", "Exception", "Seam", "Server");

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
        String name = Words.camel(element.name());
        return TAKEN_MEMBERS.contains(name) ? name + "_" : unreserved(name);
    }

    /** A method's name. {@code close} is kept for the function that can serve as {@link AutoCloseable#close}. */
    public String method(Function function) {
        String name = member(function);
        boolean closes = !function.clauses(Clause.Releases.class).isEmpty()
                && function.clauses(Clause.Outcome.class).isEmpty()
                && (function.returns() instanceof Returns.Status || function.returns() instanceof Returns.Nothing);
        return name.equals("close") && !closes ? "close_" : name;
    }

    public String constant(Element element) {
        return unreserved(Words.shouting(element.name()));
    }

    /** The record for a function with several results. */
    String resultRecord(Function function) {
        String name = Words.pascal(function.name()) + "Result";
        return api.types().containsKey(name) ? name + "_" : name;
    }

    /** The type of a value, not null, on one side. */
    public String value(Type type, Function.Side side) {
        return switch (type) {
            case Primitive primitive -> integer(primitive);
            case Alias alias -> integer(alias.carrier());
            case Real real -> real == Real.F32 ? "float" : "double";
            case Builtin builtin when builtin == Builtin.KERNEL -> "KernelCall";
            case Builtin builtin when builtin == Builtin.STRING -> "String";
            case Builtin _ -> side == Function.Side.HOST ? "MemorySegment" : "Pointer";
            case DeclaredType declared -> type(declared);
        };
    }

    /** The type of a host value, with its array-ness and nullness. */
    String value(TypeRef reference) {
        String type = value(api.type(reference), Function.Side.HOST);
        return reference.isArray() ? "List<" + boxed(type) + ">" : (reference.optional() ? "@Nullable " : "") + type;
    }

    static String boxed(String type) {
        return switch (type) {
            case "int" -> "Integer";
            case "long" -> "Long";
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
