package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Argument;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Real;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Resolves the names in expressions and checks their types, within one scope of variables. */
final class Typer {
    private final Api api;
    private final Findings findings;
    private final String owner;
    private final String variableKind;
    private final Map<String, TypeRef> variables;

    /** A resolved expression. Its type is null after an error, which then causes no others. */
    private record Typed(Expr expr, @Nullable Type type) {}

    Typer(Api api, Findings findings, String owner, String variableKind, Map<String, TypeRef> variables) {
        this.api = api;
        this.findings = findings;
        this.owner = owner;
        this.variableKind = variableKind;
        this.variables = variables;
    }

    Expr integer(Expr expr) {
        return expect(expr, Primitive.SIZE);
    }

    /** Checks a path to a value of an enumeration of some kind. */
    void path(Expr expr, Enumeration.Kind kind) {
        Type type = infer(expr, null).type();
        if (type != null
                && !(api.typeOf(variables, expr).orElse(null) instanceof Enumeration enumeration
                        && enumeration.kind() == kind)) {
            findings.add(
                    expr.span(),
                    Code.TYPE_MISMATCH,
                    "expected a kept value, or a field of one, of a `" + Keyword.of(kind) + "` type");
        }
    }

    Expr value(Expr expr, TypeRef wanted) {
        if (expr instanceof Expr.Null && !wanted.optional()) {
            findings.add(expr.span(), Code.TYPE_MISMATCH, "expected " + wanted + ", found null");
            return expr;
        }
        Type type = lookUp(wanted);
        return type == null ? expr : expect(expr, type);
    }

    List<Argument> arguments(List<Argument> arguments, java.util.function.Function<Name, Optional<TypeRef>> types) {
        DuplicateNames.distinctNames(arguments.stream().map(Argument::name).toList(), findings);
        return arguments.stream()
                .map(it -> types.apply(it.name())
                        .map(type -> new Argument(it.name(), value(it.value(), type)))
                        .orElse(it))
                .toList();
    }

    Expr condition(Expr expr) {
        if (expr instanceof Expr.Is is) {
            return is(is);
        }
        if (expr instanceof Expr.Binary binary) {
            switch (binary.operator()) {
                case AND -> {
                    return new Expr.Binary(
                            Operator.AND, condition(binary.left()), condition(binary.right()), expr.span());
                }
                case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, HAS, LACKS -> {
                    return operation(binary, null).expr();
                }
                case TIMES, PLUS, MINUS, UNION -> {}
            }
        }
        findings.add(expr.span(), Code.TYPE_MISMATCH, "expected a condition, found " + expr);
        return expr;
    }

    private Expr is(Expr.Is is) {
        Typed subject = infer(is.subject(), null);
        if (subject.type() instanceof Handle handle) {
            List<String> choices = new ArrayList<>(List.of(Expr.Is.HELD));
            handle.states().forEach(state -> choices.add(state.text()));
            boolean derived = api.types().get(is.what()) instanceof Handle other && api.isA(other, handle);
            if (!derived && !choices.contains(is.what())) {
                api.all(Handle.class).stream().filter(it -> api.isA(it, handle)).forEach(it -> choices.add(it.name()));
                findings.unknown(new Name(is.what(), is.span()), handle.name(), "state", choices);
            }
        } else if (subject.type() != null) {
            findings.add(
                    is.subject().span(),
                    Code.TYPE_MISMATCH,
                    "`is` needs a handle, and " + is.subject() + " is " + nameOf(subject.type()));
        }
        return new Expr.Is(subject.expr(), is.what(), is.span());
    }

    private Expr expect(Expr expr, Type wanted) {
        Typed typed = infer(expr, wanted);
        Type actual = typed.type();
        Primitive carrier = wanted.carrier();
        if (actual != null && !fits(typed.expr(), actual, wanted)) {
            findings.add(
                    expr.span(),
                    Code.TYPE_MISMATCH,
                    "expected " + nameOf(wanted) + ", found " + (expr instanceof Expr.Null ? "null" : nameOf(actual)));
        } else if (expr instanceof Expr.Int number && carrier != null && !carrier.holds(number.value())) {
            findings.add(expr.span(), Code.OUT_OF_RANGE, expr + " does not fit in " + carrier);
        }
        return typed.expr();
    }

    private boolean fits(Expr expr, Type actual, Type wanted) {
        return switch (expr) {
            case Expr.Null _ -> !wanted.isScalar();
            case Expr.Int _ -> wanted.isScalar();
            default -> api.isA(actual, wanted) || (isNumber(actual) && isNumber(wanted));
        };
    }

    private Typed infer(Expr expr, @Nullable Type wanted) {
        return switch (expr) {
            case Expr.Int _, Expr.Symbol _ -> new Typed(expr, Primitive.I64);
            case Expr.Text _ -> new Typed(expr, Builtin.STRING);
            case Expr.Null _ -> new Typed(expr, Builtin.POINTER);
            case Expr.Variable variable -> variable(variable, wanted);
            case Expr.Select select -> select(select);
            case Expr.Literal literal -> literal(literal);
            case Expr.With with -> with(with);
            case Expr.Binary binary
            when EnumSet.range(Operator.TIMES, Operator.UNION).contains(binary.operator()) -> operation(binary, wanted);
            case Expr.Binary _, Expr.Is _ -> {
                findings.add(expr.span(), Code.TYPE_MISMATCH, "expected a value, found a condition");
                yield new Typed(expr, null);
            }
        };
    }

    private Typed variable(Expr.Variable variable, @Nullable Type wanted) {
        TypeRef declared = variables.get(variable.name());
        if (declared != null) {
            return new Typed(variable, lookUp(declared));
        }
        Constant constant = api.constants().get(variable.name());
        if (constant != null) {
            return new Typed(
                    new Expr.Symbol(constant.name(), constant.value(), variable.span()), lookUp(constant.type()));
        }
        Name name = new Name(variable.name(), variable.span());
        if (wanted instanceof Enumeration enumeration) {
            return member(enumeration, name, variable);
        }
        findings.unknown(name, owner, variableKind, variables.keySet());
        return new Typed(variable, null);
    }

    private Typed member(Enumeration enumeration, Name name, Expr written) {
        findings.member(name, enumeration);
        return enumeration
                .member(name.text())
                .map(it -> new Typed(new Expr.Symbol(it.name(), it.value(), name.span()), enumeration))
                .orElse(new Typed(written, null));
    }

    private Typed select(Expr.Select select) {
        Name name = new Name(select.field(), select.span());
        if (select.target() instanceof Expr.Variable variable
                && !variables.containsKey(variable.name())
                && api.types().get(variable.name()) instanceof Enumeration enumeration) {
            return member(enumeration, name, select);
        }
        Typed target = infer(select.target(), null);
        Optional<Struct.Field> field = switch (target.type()) {
            case null -> Optional.empty();
            case Struct struct -> findings.find(name, struct, "field", struct.fields());
            case Handle handle -> findings.find(name, handle, "kept value", handle.selectable());
            default -> {
                findings.add(select.span(), Code.TYPE_MISMATCH, nameOf(target.type()) + " has no fields");
                yield Optional.empty();
            }
        };
        return new Typed(
                new Expr.Select(target.expr(), select.field(), select.span()),
                field.map(it -> lookUp(it.type())).orElse(null));
    }

    private Typed literal(Expr.Literal literal) {
        return findings.type(new Name(literal.struct(), literal.span()), Struct.class, "a struct")
                .map(struct -> new Typed(
                        new Expr.Literal(literal.struct(), fields(struct, literal.fields()), literal.span()), struct))
                .orElse(new Typed(literal, null));
    }

    private Typed with(Expr.With with) {
        Typed base = infer(with.base(), null);
        if (base.type() instanceof Struct struct) {
            return new Typed(new Expr.With(base.expr(), fields(struct, with.fields()), with.span()), struct);
        }
        if (base.type() != null) {
            findings.add(with.base().span(), Code.TYPE_MISMATCH, nameOf(base.type()) + " has no fields");
        }
        return new Typed(with, null);
    }

    private List<Argument> fields(Struct struct, List<Argument> fields) {
        return arguments(
                fields,
                name -> findings.find(name, struct, "field", struct.fields()).map(Struct.Field::type));
    }

    private Typed operation(Expr.Binary binary, @Nullable Type wanted) {
        Typed left = infer(binary.left(), wanted);
        Type type = left.type();
        if (type == null) {
            return new Typed(binary, null);
        }
        boolean allowed = switch (binary.operator()) {
            case EQUAL, UNEQUAL -> true;
            case UNION, HAS, LACKS -> type instanceof Enumeration enumeration && enumeration.isBits();
            case TIMES, PLUS, MINUS, LESS, AT_MOST, GREATER, AT_LEAST, AND -> isNumber(type);
        };
        if (!allowed) {
            findings.add(
                    binary.span(), Code.TYPE_MISMATCH, "`" + binary.operator() + "` does not apply to " + nameOf(type));
            return new Typed(binary, null);
        }
        return new Typed(
                new Expr.Binary(binary.operator(), left.expr(), expect(binary.right(), type), binary.span()), type);
    }

    private @Nullable Type lookUp(TypeRef reference) {
        return api.types().get(reference.name().text());
    }

    private static boolean isNumber(Type type) {
        return type instanceof Primitive || type instanceof Real || type instanceof Alias;
    }

    private static String nameOf(Type type) {
        return type instanceof DeclaredType declared ? declared.name() : type.toString();
    }
}
