package dev.accord.internal.generator.java;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The statements of a helper's default method. They stand inside a block that has an {@code Undo}. */
final class HelperBody {
    private final Api api;
    private final JavaNames names;
    private final Function helper;
    private final List<String> statements = new ArrayList<>();

    HelperBody(Api api, JavaNames names, Function helper) {
        this.api = api;
        this.names = names;
        this.helper = helper;
    }

    List<String> statements() {
        helper.clauses(Clause.Does.class).getFirst().calls().forEach(this::call);
        statements.add("undo.cancel();");
        List<String> outputs = api.outputs(helper).stream().map(names::member).toList();
        if (!outputs.isEmpty()) {
            statements.add("return "
                    + (outputs.size() == 1
                            ? outputs.getFirst()
                            : "new " + names.resultRecord(helper) + "(" + String.join(", ", outputs) + ")")
                    + ";");
        }
        return statements;
    }

    private void call(Call call) {
        Function callee = api.function(call.function().text());
        String invocation = invoke(
                callee,
                api.inputs(callee).stream()
                        .map(it -> argument(call.argument(it.name()).orElse(null), it.type()))
                        .toList());
        List<Parameter> outputs = api.outputs(callee);
        boolean inRecord = JavaMethod.results(api, callee).size() > 1;
        // No parameter's name has an underscore inside it.
        String record = "result_" + statements.size();
        if (outputs.isEmpty() || inRecord) {
            statements.add((outputs.isEmpty() ? "" : "var " + record + " = ") + invocation + ";");
        }
        for (Parameter output : outputs) {
            String variable =
                    variable(call.argument(output.name()).orElseThrow().toString());
            statements.add("var " + variable + " = "
                    + (inRecord ? record + "." + names.member(output) + "()" : invocation) + ";");
            api.releaser(api.type(output.type()))
                    .ifPresent(
                            releaser -> statements.add("undo.add(() -> " + invoke(releaser, List.of(variable)) + ");"));
        }
    }

    private String invoke(Function function, List<String> arguments) {
        boolean isMethod = JavaMethod.receiver(api, function).isPresent();
        return (isMethod ? arguments.getFirst() + "." : "")
                + names.method(function)
                + arguments.stream().skip(isMethod ? 1 : 0).collect(joining(", ", "(", ")"));
    }

    private String argument(@Nullable Expr expr, TypeRef wanted) {
        Type type = api.type(wanted);
        return switch (expr) {
            case null -> wanted.optional() ? "null" : names.literal(type, 0);
            case Expr.Null _ -> "null";
            case Expr.Binary union -> argument(union.left(), wanted) + ".with(" + argument(union.right(), wanted) + ")";
            case Expr.Symbol symbol
            when type instanceof Enumeration set && set.member(symbol.name()).isPresent() ->
                names.type(set) + "." + names.constant(set.member(symbol.name()).orElseThrow());
            case Expr.Int _, Expr.Symbol _ -> names.literal(type, Constants.value(expr));
            default ->
                (Set.of("int", "float").contains(names.value(wanted)) ? "(" + names.value(wanted) + ") " : "")
                        + path(expr);
        };
    }

    private String path(Expr expr) {
        if (!(expr instanceof Expr.Select select)) {
            return variable(expr.toString());
        }
        Map<String, TypeRef> types =
                helper.parameters().stream().collect(Collectors.toMap(Parameter::name, Parameter::type));
        Struct owner = (Struct) api.typeOf(types, select.target()).orElseThrow();
        return path(select.target()) + "."
                + names.member(owner.field(select.field()).orElseThrow()) + "()";
    }

    private String variable(String parameter) {
        return names.member(helper.parameter(parameter).orElseThrow());
    }
}
