package dev.accord.internal.generator.kernel;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.Expression;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.model.CNames;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The names that one kernel can see. It need not reject bad Java, since javac reads the kernel too. */
final class Scope {
    private final JavaSource source;
    private final Vocabulary vocabulary;
    private final TypeDeclaration<?> owner;
    private Map<String, KernelType> variables = new HashMap<>();

    Scope(JavaSource source, Vocabulary vocabulary, TypeDeclaration<?> owner) {
        this.source = source;
        this.vocabulary = vocabulary;
        this.owner = owner;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    KernelType type(com.github.javaparser.ast.type.Type written) {
        return switch (written.asString()) {
            case "int" -> KernelType.INT;
            case "long" -> KernelType.LONG;
            case "boolean" -> KernelType.BOOLEAN;
            case "Pointer", "dev.accord.kernel.Pointer" -> KernelType.POINTER;
            default ->
                vocabulary
                        .type(written.asString())
                        .orElseThrow(() -> error(
                                written,
                                "a kernel cannot use the type " + written,
                                "use int, long, boolean, Pointer or a device handle"));
        };
    }

    /** Brings a variable into scope, and gives its C declaration. */
    String declare(String name, KernelType type) {
        variables.put(name, type);
        return CNames.declare(type.c(), cName(name));
    }

    Optional<CExpr> variable(String name) {
        return Optional.ofNullable(variables.get(name)).map(type -> CExpr.atom(cName(name), type));
    }

    /** The initializer of one of the class's constants. */
    Optional<Expression> constant(String name) {
        return owner.getFields().stream()
                .filter(field -> field.isStatic() && field.isFinal())
                .flatMap(field -> field.getVariables().stream())
                .filter(it -> it.getNameAsString().equals(name))
                .findFirst()
                .flatMap(it -> it.getInitializer());
    }

    Optional<KernelType> constantType(String name) {
        return owner.getFieldByName(name).map(field -> type(field.getElementType()));
    }

    /** Translates something whose variables end with it. */
    <T> T nested(Supplier<T> inside) {
        return using(new HashMap<>(variables), inside);
    }

    /** Translates something that cannot see the kernel's variables. */
    <T> T outside(Supplier<T> action) {
        return using(new HashMap<>(), action);
    }

    private <T> T using(Map<String, KernelType> visible, Supplier<T> action) {
        Map<String, KernelType> before = variables;
        variables = visible;
        T result = action.get();
        variables = before;
        return result;
    }

    BadInputException error(Node place, String message, String hint) {
        return source.error(place.getRange(), message, hint);
    }

    /** Many good Java names, such as {@code local} and {@code half}, are keywords in a device language. */
    private static String cName(String name) {
        return name + "_";
    }
}
