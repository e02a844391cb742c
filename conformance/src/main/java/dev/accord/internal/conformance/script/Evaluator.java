package dev.accord.internal.conformance.script;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Argument;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Struct;
import dev.accord.runtime.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Evaluates expressions whose variables have values. */
public record Evaluator(Api api, Map<String, Value> variables) {
    public Value evaluate(Expr expr) {
        return switch (expr) {
            case Expr.Int number -> new Value.Int(number.value());
            case Expr.Symbol symbol -> new Value.Int(symbol.value());
            case Expr.Text text -> new Value.Text(text.value());
            case Expr.Null _ -> Value.NULL;
            case Expr.Variable variable -> variables.getOrDefault(variable.name(), Value.NULL);
            case Expr.Select select ->
                evaluate(select.target()) instanceof Value.Struct struct ? struct.field(select.field()) : Value.NULL;
            case Expr.Literal literal -> with(initial((Struct) api.type(literal.struct())), literal.fields());
            case Expr.With with -> with(evaluate(with.base()).asStruct(), with.fields());
            case Expr.Binary binary ->
                new Value.Int(binary.operator()
                        .apply(
                                evaluate(binary.left()).asLong(),
                                evaluate(binary.right()).asLong()));
            case Expr.Is _ -> throw new IllegalArgumentException(expr + " is a condition");
        };
    }

    private Value with(Value.Struct base, List<Argument> fields) {
        Value.Struct struct = base;
        for (Argument field : fields) {
            struct = struct.with(field.name().text(), evaluate(field.value()));
        }
        return struct;
    }

    private Value.Struct initial(Struct type) {
        Map<String, Value> fields = new LinkedHashMap<>();
        for (Struct.Field field : type.fields()) {
            if (field.initial() != null) {
                fields.put(field.name(), evaluate(field.initial()));
            } else if (api.type(field.type()) instanceof Struct inner
                    && !field.type().optional()
                    && !field.type().isArray()
                    && !type.union()) {
                fields.put(field.name(), initial(inner));
            }
        }
        return new Value.Struct(fields, null);
    }
}
