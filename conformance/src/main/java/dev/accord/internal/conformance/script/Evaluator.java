package dev.accord.internal.conformance.script;

import dev.accord.internal.model.Argument;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Operator;
import dev.accord.runtime.Value;
import java.util.List;
import java.util.Map;

/** Evaluates expressions whose variables have values. */
public record Evaluator(Map<String, Value> variables) {
    public Value evaluate(Expr expr) {
        return switch (expr) {
            case Expr.Int number -> new Value.Int(number.value());
            case Expr.Symbol symbol -> new Value.Int(symbol.value());
            case Expr.Text text -> new Value.Text(text.value());
            case Expr.Null _ -> Value.NULL;
            case Expr.Variable variable -> variables.getOrDefault(variable.name(), Value.NULL);
            case Expr.Select select ->
                evaluate(select.target()) instanceof Value.Struct struct ? struct.field(select.field()) : Value.NULL;
            case Expr.Literal literal -> with(new Value.Struct(Map.of(), null), literal.fields());
            case Expr.With with -> with(evaluate(with.base()).asStruct(), with.fields());
            case Expr.Binary binary ->
                arithmetic(
                        binary.operator(),
                        evaluate(binary.left()).asLong(),
                        evaluate(binary.right()).asLong());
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

    private static Value arithmetic(Operator operator, long left, long right) {
        return new Value.Int(
                switch (operator) {
                    case TIMES -> left * right;
                    case PLUS -> left + right;
                    case MINUS -> left - right;
                    case UNION -> left | right;
                    case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, HAS, LACKS, AND ->
                        throw new IllegalArgumentException(operator + " makes a condition");
                });
    }
}
