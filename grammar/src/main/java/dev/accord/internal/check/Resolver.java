package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.TypeRef;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Rebuilds the declarations that hold expressions, with each expression resolved and type-checked. */
final class Resolver {
    private final Api api;
    private final Findings findings;
    private final Map<String, TypeRef> recipes = new LinkedHashMap<>();

    Resolver(Api api, Findings findings) {
        this.api = api;
        this.findings = findings;
        for (Setup setup : api.all(Setup.class)) {
            Name maker = setup.calls().getFirst().function();
            Optional<Function> function = Optional.ofNullable(api.functions().get(maker.text()));
            Optional<TypeRef> product = function.flatMap(api::product).filter(type -> !type.isArray());
            if (function.isPresent() && product.isEmpty()) {
                findings.add(
                        maker.span(), Code.TYPE_MISMATCH, maker + " does not give one value for the recipe to name");
            }
            // A broken recipe gets a type that does not exist, so that its uses are not reported too.
            recipes.putIfAbsent(setup.name(), product.orElse(new TypeRef(new Name("", maker.span()), null, false)));
        }
    }

    Api resolve() {
        return api.with(api.declarations().stream()
                .map(declaration -> switch (declaration) {
                    case Function function -> function(function);
                    case Setup setup -> setup(setup);
                    case DeclaredType _, Constant _, Question _ -> declaration;
                })
                .toList());
    }

    private Function function(Function function) {
        Map<String, TypeRef> inputs = new LinkedHashMap<>();
        api.inputs(function).forEach(it -> inputs.put(it.name(), it.type()));
        Typer inside = new Typer(api, findings, function.name(), "input", inputs);
        return new Function(
                function.name(),
                function.doc(),
                function.span(),
                function.since(),
                function.side(),
                function.parameters().stream().map(it -> parameter(it, inside)).toList(),
                function.returns(),
                function.clauses().stream()
                        .map(it -> it instanceof Rule rule ? rule(rule, inside) : it)
                        .toList());
    }

    private Parameter parameter(Parameter parameter, Typer inside) {
        TypeRef type = parameter.type();
        Expr length = type.length() == null ? null : inside.integer(type.length());
        Expr example = parameter.example();
        if (example != null && api.isProduced(parameter)) {
            findings.add(example.span(), Code.BAD_PARAMETER, parameter.name() + ": an output has no example");
        }
        return new Parameter(
                parameter.name(),
                parameter.doc(),
                parameter.span(),
                parameter.direction(),
                new TypeRef(type.name(), length, type.optional()),
                example == null ? null : outside().value(example, type));
    }

    private static Rule rule(Rule rule, Typer inside) {
        return switch (rule.form()) {
            case Rule.Precondition(Expr condition) -> rule.withForm(new Rule.Precondition(inside.condition(condition)));
            case Rule.Refusal(Expr when, Name code) -> rule.withForm(new Rule.Refusal(inside.condition(when), code));
            case Rule.Prose _, Rule.Untestable _ -> rule;
        };
    }

    private Setup setup(Setup setup) {
        setup.unless().forEach(code -> findings.member(code, Enumeration.Kind.ERRORS));
        return new Setup(
                setup.name(),
                setup.doc(),
                setup.span(),
                setup.calls().stream().map(this::call).toList(),
                setup.unless());
    }

    private Call call(Call call) {
        Function function = findings.function(call.function()).orElse(null);
        if (function == null) {
            return call;
        }
        if (!function.isHost()) {
            findings.add(
                    call.function().span(),
                    Code.TYPE_MISMATCH,
                    "a recipe runs on the host, and " + function.name() + " is a device function");
        }
        return new Call(
                call.function(),
                outside()
                        .arguments(
                                call.arguments(),
                                name -> findings.find(name, function, "input", api.inputs(function))
                                        .map(Parameter::type)));
    }

    private Typer outside() {
        return new Typer(api, findings, api.name(), "recipe", recipes);
    }
}
