package dev.accord.internal.generator.c;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.Versions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names of {@link CNames} in declarations, for C itself or for OpenCL C. */
record Spelling(Api api, CNames c, boolean opencl) {
    private static final Pattern OPENCL_WORD = Pattern.compile(
            "global|local|constant|private|generic|kernel|pipe|uniform|half|quad|(read|write)_only|read_write"
                    + "|u(char|short|int|long)|(u?(char|short|int|long)|float|double|half)(2|3|4|8|16)");

    private static final Pattern STANDARD_TYPE = Pattern.compile("\\b(?:(u?)int(8|16|32|64)_t|ssize_t)\\b");

    Spelling(Api api, boolean opencl) {
        this(api, new CNames(api), opencl);
    }

    /** The name of a parameter, a field or a slot. */
    String local(String name) {
        return opencl && OPENCL_WORD.matcher(name).matches() ? name + "_" : CNames.identifier(name);
    }

    String signature(String head, Function function) {
        List<String> parameters = new ArrayList<>();
        function.parameters().forEach(it -> parameters.add(CNames.declare(parameter(it), local(it.name()))));
        if (function.variadic()) {
            parameters.add("...");
        }
        return CText.parenthesized(head, parameters.isEmpty() ? List.of("void") : parameters);
    }

    /** A function's result and a declarator. */
    String head(Function function, String declarator) {
        return CNames.declare(withOwnTypes(global(c.returns(function))), declarator);
    }

    /** OpenCL C has no stdint.h, and needs none: its own types have fixed widths. */
    String withOwnTypes(String text) {
        return !opencl
                ? text
                : STANDARD_TYPE
                        .matcher(text)
                        .replaceAll(it -> it.group(2) == null
                                ? "ptrdiff_t"
                                : it.group(1)
                                        + switch (it.group(2)) {
                                            case "8" -> "char";
                                            case "16" -> "short";
                                            case "32" -> "int";
                                            default -> "long";
                                        });
    }

    /** In OpenCL a number or a struct that is passed by address is the caller's own variable. */
    private String parameter(Parameter parameter) {
        String spelt = c.parameter(parameter);
        Type type = api.type(parameter.type());
        if (!opencl || (!parameter.type().isArray() && (type.isScalar() || type instanceof Struct))) {
            return spelt;
        }
        return switch (parameter.space() == null ? "" : parameter.space().text().toUpperCase(Locale.ROOT)) {
            case "LOCAL", "SHARED" -> "__local " + spelt;
            case "PRIVATE" -> "__private " + spelt;
            case "CONSTANT" -> "__constant " + spelt;
            default -> global(spelt);
        };
    }

    String global(String type) {
        return opencl && type.endsWith("*") ? "__global " + type : type;
    }

    /** A number of a type, as a mask or a shift if it is bits. */
    String literal(Primitive carrier, long value, boolean bits) {
        if (bits && Long.bitCount(value) == 1 && carrier.holds(value) && (value > 0 || !carrier.signed())) {
            return "(" + typed(carrier, "1") + " << " + Long.numberOfTrailingZeros(value) + ")";
        }
        if (carrier.signed() && value < 0) {
            return value == Long.MIN_VALUE || value == Integer.MIN_VALUE
                    ? "(-" + typed(carrier, Long.toString(-(value + 1))) + " - 1)"
                    : "(-" + typed(carrier, Long.toString(-value)) + ")";
        }
        boolean hex = value < 0 || value > 0xFFFF || (bits && value != 0);
        return typed(carrier, hex ? "0x" + Long.toHexString(value) : Long.toString(value));
    }

    private String typed(Primitive carrier, String digits) {
        if (carrier.bits() < Long.SIZE) {
            return carrier == Primitive.U32 ? digits + "u" : digits;
        }
        return opencl
                ? digits + (carrier.signed() ? "L" : "UL")
                : (carrier.signed() ? "INT64_C(" : "UINT64_C(") + digits + ")";
    }

    /** Zero or null. C++ turns no integer into an enum by itself. */
    String zero(String type) {
        return type.endsWith("*") && !opencl ? "NULL" : Spelt.of(type).isEnum() ? "(" + type + ")0" : "0";
    }

    /** A number, a constant, or members joined by {@code |}, as a value of a type. */
    String constant(Expr expr, Type type) {
        String text = terms(expr, type);
        boolean member = expr instanceof Expr.Symbol it && !api.constants().containsKey(it.name());
        return Spelt.of(c.type(type)).isEnum() && !member ? "(" + c.type(type) + ")(" + text + ")" : text;
    }

    private String terms(Expr expr, Type type) {
        return switch (expr) {
            case Expr.Int it ->
                it.value() >= 0 && it.value() <= Integer.MAX_VALUE
                        ? Long.toString(it.value())
                        : literal(Objects.requireNonNullElse(type.carrier(), Primitive.I64), it.value(), false);
            case Expr.Symbol it -> symbol(it, type);
            case Expr.Binary it ->
                operand(it.left(), it, type) + " " + it.operator() + " " + operand(it.right(), it, type);
            default -> throw new IllegalArgumentException(expr + " is no constant");
        };
    }

    private String operand(Expr operand, Expr.Binary whole, Type type) {
        boolean flat = !(operand instanceof Expr.Binary inner)
                || (inner.operator() == Operator.UNION && whole.operator() == Operator.UNION);
        return flat ? terms(operand, type) : "(" + terms(operand, type) + ")";
    }

    /** Where the version at hand lacks the name, its value stands in. */
    String symbol(Expr.Symbol symbol, Type type) {
        String name = symbol.name().substring(symbol.name().indexOf('.') + 1);
        Constant constant = api.constants().get(symbol.name());
        return Stream.concat(
                        type instanceof Enumeration own ? Stream.of(own) : Stream.empty(),
                        constant == null ? api.all(Enumeration.class).stream() : Stream.empty())
                .flatMap(
                        owner -> owner
                                .member(name)
                                .filter(it -> it.value() == symbol.value())
                                .map(it -> c.member(owner, it))
                                .stream())
                .findFirst()
                .orElseGet(() -> constant == null
                        ? terms(new Expr.Int(symbol.value(), symbol.span()), type)
                        : c.constant(constant));
    }

    /** What a function returns to report an error. */
    String failure(String code) {
        Enumeration errors = api.errors();
        return (errors.negated() ? "-" : "")
                + c.member(errors, errors.member(code).orElseThrow());
    }

    String deprecationMacro() {
        return (api.settings().prefix().isEmpty()
                                ? api.name() + "_"
                                : api.settings().prefix())
                        .toUpperCase(Locale.ROOT) + "ATTRIBUTE_DEPRECATED";
    }

    /** A declarator, with the attribute that makes compilers warn of its use if it is deprecated. */
    String marked(String declarator, Element element) {
        return isMarked(element) ? declarator + " " + deprecationMacro() : declarator;
    }

    boolean isMarked(Element element) {
        return Versions.isDeprecated(api, element);
    }

    /** The tag of the struct behind a type, whatever name the type itself has. */
    String tag(DeclaredType type) {
        Spelt spelt = Spelt.of(c.type(type));
        if (type instanceof Handle && spelt.isTypedef() && !spelt.pointer()) {
            return "struct " + spelt.name() + "_s";
        }
        return spelt.tag(type instanceof Struct struct && struct.union() ? "union" : "struct");
    }

    static BadInputException noCForm(Element element, String message, String hint) {
        return new BadInputException(
                Diagnostic.at(element.span(), Code.NO_C_FORM, message).withHint(hint));
    }
}
