package dev.accord.internal.review;

import dev.accord.internal.model.Operator;
import dev.accord.internal.model.Primitive;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The values that an integer can still have, after some comparisons with constants. */
final class Range {
    private final Primitive type;
    private final Set<BigInteger> excluded = new HashSet<>();
    private final List<Long> lacked = new ArrayList<>();
    private BigInteger least;
    private BigInteger most;
    private long set;
    private boolean clash;

    Range(Primitive type) {
        this.type = type;
        least = type.signed() ? BigInteger.ONE.shiftLeft(type.bits() - 1).negate() : BigInteger.ZERO;
        most = least.add(BigInteger.ONE.shiftLeft(type.bits())).subtract(BigInteger.ONE);
    }

    void narrow(Operator operator, long constant) {
        BigInteger value = type.signed() || type.bits() < Long.SIZE
                ? BigInteger.valueOf(constant)
                : new BigInteger(Long.toUnsignedString(constant));
        switch (operator) {
            case EQUAL -> {
                least = least.max(value);
                most = most.min(value);
            }
            case UNEQUAL -> excluded.add(value);
            case LESS -> most = most.min(value.subtract(BigInteger.ONE));
            case AT_MOST -> most = most.min(value);
            case GREATER -> least = least.max(value.add(BigInteger.ONE));
            case AT_LEAST -> least = least.max(value);
            case HAS -> {
                // This happens at most once for each bit.
                if ((constant & ~set) != 0) {
                    set |= constant;
                    clash |= lacked.stream().anyMatch(mask -> covers(set, mask));
                }
            }
            case LACKS -> {
                lacked.add(constant);
                clash |= covers(set, constant);
            }
            case TIMES, PLUS, MINUS, UNION, AND -> throw new IllegalArgumentException(operator.toString());
        }
        while (excluded.contains(least)) {
            least = least.add(BigInteger.ONE);
        }
    }

    boolean isEmpty() {
        long only = least.longValue();
        return clash
                || least.compareTo(most) > 0
                || (least.equals(most)
                        && ((only & set) != set || lacked.stream().anyMatch(mask -> covers(only, mask))));
    }

    private static boolean covers(long bits, long mask) {
        return mask != 0 && (bits & mask) == mask;
    }
}
