package dev.accord.internal.generator.derive;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Argument;
import dev.accord.internal.model.Call;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Name;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One call of a script. An input with no argument is zero, null where that is allowed, or else new zeroed memory. The
 * argument for an array is that of each element.
 *
 * @param variable what later steps call the value that this one gives
 * @param unless the codes that mean that the provider does not offer this
 */
public record ScriptStep(
        Function function,
        Map<String, Expr> arguments,
        @Nullable String variable,
        List<String> unless) {
    private static final String FRESH = "<new>";

    /** Stands for new memory, or a callback that does nothing, where leaving the argument out would mean null. */
    static Expr fresh(Span span) {
        return new Expr.Symbol(FRESH, 0, span);
    }

    public static boolean isFresh(Expr argument) {
        return argument instanceof Expr.Symbol symbol && symbol.name().equals(FRESH);
    }

    @Override
    public String toString() {
        List<Argument> given = function.parameters().stream()
                .flatMap(it -> Stream.ofNullable(arguments.get(it.name()))
                        .map(value -> new Argument(new Name(it.name(), it.span()), value)))
                .toList();
        return (variable == null ? "" : variable + " = ") + new Call(new Name(function.name(), function.span()), given);
    }
}
