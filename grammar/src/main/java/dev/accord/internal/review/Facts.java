package dev.accord.internal.review;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a call's arguments once some conditions are assumed. It reasons about one value or one pair of values
 * at a time, so it misses some contradictions, but finds none that is not there.
 */
final class Facts {
    private static final Map<Operator, Set<Integer>> SIGNS = Map.of(
            Operator.EQUAL, Set.of(0),
            Operator.UNEQUAL, Set.of(-1, 1),
            Operator.LESS, Set.of(-1),
            Operator.AT_MOST, Set.of(-1, 0),
            Operator.GREATER, Set.of(1),
            Operator.AT_LEAST, Set.of(0, 1));
    private static final Map<Operator, Operator> MIRRORED = Map.of(
            Operator.EQUAL, Operator.EQUAL,
            Operator.UNEQUAL, Operator.UNEQUAL,
            Operator.LESS, Operator.GREATER,
            Operator.AT_MOST, Operator.AT_LEAST,
            Operator.GREATER, Operator.LESS,
            Operator.AT_LEAST, Operator.AT_MOST);

    private final Api api;
    private final Map<String, TypeRef> variables;
    private final Map<String, Range> ranges = new HashMap<>();
    private final Map<List<String>, Set<Integer>> orders = new HashMap<>();
    private final Map<String, String> states = new HashMap<>();
    private boolean possible = true;

    Facts(Api api, Map<String, TypeRef> variables) {
        this.api = api;
        this.variables = variables;
    }

    static Map<String, TypeRef> variables(Function function) {
        Map<String, TypeRef> variables = new HashMap<>();
        function.parameters().forEach(it -> variables.put(it.name(), it.type()));
        return variables;
    }

    /** The parts that {@code and} joins. */
    static List<Expr> terms(Expr condition) {
        List<Expr> terms = new ArrayList<>();
        Deque<Expr> open = new ArrayDeque<>(List.of(condition));
        while (!open.isEmpty()) {
            Expr next = open.pop();
            if (next instanceof Expr.Binary binary && binary.operator() == Operator.AND) {
                open.push(binary.right());
                open.push(binary.left());
            } else {
                terms.add(next);
            }
        }
        return terms;
    }

    static Optional<Expr> condition(Rule rule) {
        return switch (rule.form()) {
            case Rule.Precondition it -> Optional.of(it.condition());
            case Rule.Refusal it -> Optional.of(it.when());
            case Rule.Acceptance it -> Optional.ofNullable(it.when());
            case Rule.Prose _, Rule.Untestable _ -> Optional.empty();
        };
    }

    /** Assumes a condition too, and tells whether everything assumed can still hold. */
    boolean assume(Expr condition) {
        for (Expr term : terms(condition)) {
            possible &= switch (term) {
                case Expr.Is is -> state(is);
                case Expr.Binary it -> comparison(it.left(), it.operator(), it.right());
                default -> true;
            };
        }
        return possible;
    }

    private boolean state(Expr.Is is) {
        return !(api.typeOf(variables, is.subject()).orElse(null) instanceof Handle handle
                        && handle.hasState(is.what()))
                || states.computeIfAbsent(is.subject().toString(), _ -> is.what())
                        .equals(is.what());
    }

    private boolean comparison(Expr left, Operator operator, Expr right) {
        Operator mirrored = MIRRORED.get(operator);
        if (mirrored == null && operator != Operator.HAS && operator != Operator.LACKS) {
            return true;
        }
        Long first = constant(left);
        Long second = constant(right);
        if (first != null && second != null) {
            // Constants carry no type here, and only those of one sign compare alike in all types.
            return mirrored == null
                    || (first < 0) != (second < 0)
                    || signs(operator).contains(Long.compare(first, second));
        }
        if (first != null && mirrored != null) {
            return comparison(right, mirrored, left);
        }
        Primitive carrier = api.typeOf(variables, left).map(Type::carrier).orElse(null);
        if (second != null && carrier != null) {
            Range range = ranges.computeIfAbsent(left.toString(), _ -> new Range(carrier));
            range.narrow(operator, second);
            return !range.isEmpty();
        }
        if (mirrored == null) {
            return true;
        }
        int order = left.toString().compareTo(right.toString());
        Set<Integer> signs = orders.computeIfAbsent(
                Stream.of(left, right).map(Expr::toString).sorted().toList(),
                _ -> new HashSet<>(order == 0 ? Set.of(0) : Set.of(-1, 0, 1)));
        signs.retainAll(signs(order > 0 ? mirrored : operator));
        return !signs.isEmpty();
    }

    private static Set<Integer> signs(Operator operator) {
        return requireNonNull(SIGNS.get(operator));
    }

    private static @Nullable Long constant(Expr expr) {
        if (expr instanceof Expr.Binary binary && binary.operator() == Operator.UNION) {
            Long left = constant(binary.left());
            Long right = constant(binary.right());
            return left == null || right == null ? null : Long.valueOf(left | right);
        }
        return switch (expr) {
            case Expr.Int it -> Long.valueOf(it.value());
            case Expr.Symbol it -> Long.valueOf(it.value());
            default -> null;
        };
    }
}
