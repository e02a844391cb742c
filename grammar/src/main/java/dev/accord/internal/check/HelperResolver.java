package dev.accord.internal.check;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Argument;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks the calls of a helper. Each may use the helper's inputs and the outputs so far, and sets outputs of the helper. */
final class HelperResolver {
    private final Api api;
    private final Findings findings;
    private final Function helper;
    private final Map<String, TypeRef> known = new LinkedHashMap<>();

    HelperResolver(Api api, Findings findings, Function helper) {
        this.api = api;
        this.findings = findings;
        this.helper = helper;
        api.inputs(helper).forEach(it -> known.put(it.name(), it.type()));
    }

    Clause.Does resolve(Clause.Does does) {
        List<Call> calls = does.calls().stream()
                .map(call -> findings.callee(call)
                        .map(callee -> resolve(call, callee))
                        .orElse(call))
                .toList();
        api.outputs(helper).stream()
                .filter(it -> !known.containsKey(it.name()))
                .forEach(it -> findings.add(it.span(), Code.BAD_PARAMETER, "no call of the helper sets " + it.name()));
        return new Clause.Does(calls);
    }

    private Call resolve(Call call, Function callee) {
        if (callee.isHelper()
                || !callee.clauses(Clause.Outcome.class).isEmpty()
                || callee.parameters().stream().anyMatch(it -> it.direction() == Parameter.Direction.INOUT)) {
            findings.add(
                    call.function().span(),
                    Code.BAD_CLAUSE,
                    "a helper cannot call " + callee.name(),
                    "it is a helper, or has an ordinary outcome or an inout parameter");
        }
        Map<Boolean, List<Argument>> byOutput = call.arguments().stream()
                .collect(Collectors.partitioningBy(
                        it -> callee.parameter(it.name().text())
                                .filter(api::isProduced)
                                .isPresent()));
        List<Argument> arguments = new ArrayList<>(new Typer(api, findings, helper.name(), "value", known)
                .arguments(
                        requireNonNull(byOutput.get(false)),
                        name -> findings.find(name, callee, "parameter", callee.parameters())
                                .map(Parameter::type)));
        for (Argument argument : arguments) {
            if (!isSimple(argument.value())) {
                findings.add(
                        argument.value().span(),
                        Code.BAD_CLAUSE,
                        "a helper passes on its parameters, their fields, constants and flags");
            }
        }
        for (Argument output : requireNonNull(byOutput.get(true))) {
            set(output, callee.parameter(output.name().text()).orElseThrow());
            arguments.add(output);
        }
        callee.parameters().stream()
                .filter(it -> call.argument(it.name()).isEmpty()
                        && (api.isProduced(it) || !(it.type().optional() || isScalar(it))))
                .forEach(it -> findings.add(
                        call.function().span(), Code.BAD_PARAMETER, "the call needs an argument for " + it.name()));
        return new Call(call.function(), arguments);
    }

    private void set(Argument argument, Parameter produced) {
        Name name = new Name(argument.value().toString(), argument.value().span());
        findings.find(name, helper, "output", api.outputs(helper)).ifPresent(own -> {
            if (!own.type().name().text().equals(produced.type().name().text())
                    || own.type().isArray()
                    || produced.type().isArray()
                    || known.containsKey(own.name())) {
                findings.add(
                        name.span(),
                        Code.TYPE_MISMATCH,
                        name + " cannot be set here",
                        "an output is set once, by one of its own type that is no array");
            }
            known.put(own.name(), own.type());
        });
    }

    private boolean isScalar(Parameter parameter) {
        return !parameter.type().isArray()
                && Optional.ofNullable(api.types().get(parameter.type().name().text()))
                        .map(Type::isScalar)
                        .orElse(true);
    }

    private boolean isSimple(Expr expr) {
        return switch (expr) {
            case Expr.Int _, Expr.Null _, Expr.Symbol _, Expr.Variable _ -> true;
            case Expr.Select select ->
                isSimple(select.target()) && api.typeOf(known, select.target()).orElse(null) instanceof Struct;
            case Expr.Binary binary ->
                binary.operator() == Operator.UNION && isSimple(binary.left()) && isSimple(binary.right());
            case Expr.Text _, Expr.Is _, Expr.Literal _, Expr.With _ -> false;
        };
    }
}
