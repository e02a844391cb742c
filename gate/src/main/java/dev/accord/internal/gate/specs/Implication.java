package dev.accord.internal.gate.specs;

import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Operator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides, where it easily can, whether one function's condition follows from another's. */
record Implication(Function first, Function second) {
    /** Whether the second condition holds wherever the first does. */
    boolean holds(Expr given, Expr wanted) {
        return terms(wanted).allMatch(goal -> terms(given).anyMatch(fact -> follows(fact, goal)));
    }

    private static Stream<Expr> terms(Expr condition) {
        return condition instanceof Expr.Binary it && it.operator() == Operator.AND
                ? Stream.concat(terms(it.left()), terms(it.right()))
                : Stream.of(condition);
    }

    private boolean follows(Expr fact, Expr goal) {
        if (!(fact instanceof Expr.Binary known && goal instanceof Expr.Binary sought)) {
            return same(fact, goal);
        }
        if (!same(known.left(), sought.left())) {
            return false;
        }
        Long from = number(known.right());
        Long to = number(sought.right());
        if ((from == null || to == null) ? !same(known.right(), sought.right()) : (from < 0) != (to < 0)) {
            return false;
        }
        int order = from == null || to == null ? 0 : Long.compare(from, to);
        Operator have = known.operator();
        boolean below = have == Operator.LESS || have == Operator.AT_MOST || have == Operator.EQUAL;
        boolean above = have == Operator.GREATER || have == Operator.AT_LEAST || have == Operator.EQUAL;
        return (have == sought.operator() && order == 0)
                || switch (sought.operator()) {
                    case AT_MOST ->
                        below
                                && (order <= 0
                                        || (have == Operator.LESS && from != null && to != null && from == to + 1));
                    case LESS -> below && order < 0;
                    case AT_LEAST ->
                        above
                                && (order >= 0
                                        || (have == Operator.GREATER && from != null && to != null && from + 1 == to));
                    case GREATER -> above && order > 0;
                    case UNEQUAL ->
                        (below && order < 0)
                                || (above && order > 0)
                                || (order == 0 && (have == Operator.LESS || have == Operator.GREATER));
                    default -> false;
                };
    }

    private boolean same(Expr one, Expr other) {
        return Signatures.byPosition(first, one.toString()).equals(Signatures.byPosition(second, other.toString()));
    }

    private static @Nullable Long number(Expr expr) {
        return expr instanceof Expr.Int it
                ? Long.valueOf(it.value())
                : expr instanceof Expr.Symbol it ? Long.valueOf(it.value()) : null;
    }
}
