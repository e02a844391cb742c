package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.TypeRef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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
                    case Struct struct -> struct(struct);
                    case Handle handle -> handle(handle);
                    case Callback it ->
                        new Callback(
                                it.name(),
                                it.doc(),
                                it.span(),
                                it.history(),
                                it.cName(),
                                function(it.asFunction()).parameters(),
                                it.returns());
                    default -> declaration;
                })
                .toList());
    }

    private Function function(Function function) {
        Typer inside = typer(function, "input", api.inputs(function), Parameter::type);
        return function.with(
                function.parameters().stream().map(it -> parameter(it, inside)).toList(),
                Stream.concat(function.clauses().stream(), ImpliedRules.of(api, function).stream())
                        .map(clause -> switch (clause) {
                            case Rule rule -> rule(rule, inside);
                            case Clause.Does does -> new HelperResolver(api, findings, function).resolve(does);
                            default -> clause;
                        })
                        .toList());
    }

    private Parameter parameter(Parameter parameter, Typer inside) {
        Expr example = parameter.example();
        if (example != null && (api.isProduced(parameter) || parameter.type().isArray())) {
            findings.add(
                    example.span(), Code.BAD_PARAMETER, parameter.name() + ": an output or an array has no example");
        }
        return parameter.with(
                type(parameter.type(), inside),
                example == null ? null : outside().value(example, parameter.type()));
    }

    private static TypeRef type(TypeRef type, Typer inside) {
        return type.length() == null
                ? type
                : new TypeRef(
                        type.name(), type.arguments(), inside.integer(type.length()), type.optional(), type.cType());
    }

    private Struct struct(Struct struct) {
        Typer siblings = typer(struct, "field", struct.fields(), Struct.Field::type);
        Typer constants = new Typer(api, findings, api.name(), "constant", Map.of());
        return struct.withFields(struct.fields().stream()
                .map(it -> new Struct.Field(
                        it.name(),
                        it.doc(),
                        it.span(),
                        it.history(),
                        type(it.type(), siblings),
                        it.bits(),
                        it.initial() == null ? null : constants.value(it.initial(), it.type()),
                        it.holdsSize(),
                        it.offset()))
                .toList());
    }

    /** These stay as they were written: each is a path from a kept value, which is put after a handle wherever it is used. */
    private Handle handle(Handle handle) {
        Typer kept = typer(handle, "kept value", handle.keeps(), Struct.Field::type);
        handle.grants().forEach(it -> kept.path(it, Enumeration.Kind.CAPABILITIES));
        Optional.ofNullable(handle.threading()).ifPresent(it -> kept.path(it, Enumeration.Kind.THREADING));
        return handle;
    }

    private static Rule rule(Rule rule, Typer inside) {
        return switch (rule.form()) {
            case Rule.Precondition(Expr condition) -> rule.withForm(new Rule.Precondition(inside.condition(condition)));
            case Rule.Refusal(Expr when, Name code) -> rule.withForm(new Rule.Refusal(inside.condition(when), code));
            case Rule.Acceptance it ->
                it.when() == null ? rule : rule.withForm(new Rule.Acceptance(inside.condition(it.when())));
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
        return findings.callee(call)
                .map(function -> new Call(
                        call.function(),
                        outside()
                                .arguments(
                                        call.arguments(),
                                        name -> findings.find(name, function, "input", api.inputs(function))
                                                .map(Parameter::type))))
                .orElse(call);
    }

    private <E extends Element> Typer typer(
            Element owner, String kind, List<E> elements, java.util.function.Function<E, TypeRef> type) {
        Map<String, TypeRef> variables = new LinkedHashMap<>();
        elements.forEach(it -> variables.put(it.name(), type.apply(it)));
        return new Typer(api, findings, owner.name(), kind, variables);
    }

    private Typer outside() {
        return new Typer(api, findings, api.name(), "recipe", recipes);
    }
}
