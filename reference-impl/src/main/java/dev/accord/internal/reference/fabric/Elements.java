package dev.accord.internal.reference.fabric;

import dev.accord.fabric.AtomicAttr;
import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.AtomicQuery;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Errno;
import dev.accord.internal.reference.number.Integers;
import dev.accord.internal.reference.number.NumberType;
import dev.accord.internal.reference.transport.Transport;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** libfabric's atomic operations and reductions: which exist, and what each does to an array. */
final class Elements {
    /** The most bytes of operands in one atomic. */
    private static final long MOST_BYTES = 1 << 13;

    /** The calls that take an operation. */
    enum Kind {
        BASE,
        FETCH,
        COMPARE
    }

    /** The operations, in the order of their values. */
    private enum Op {
        MIN,
        MAX,
        SUM,
        PROD,
        LOR,
        LAND,
        BOR,
        BAND,
        LXOR,
        BXOR,
        READ,
        WRITE,
        EQ,
        NE,
        LE,
        LT,
        GE,
        GT,
        MSWAP,
        DIFF
    }

    private static final Set<Op> BITWISE = EnumSet.of(Op.BOR, Op.BAND, Op.BXOR, Op.MSWAP);
    private static final Set<Op> ORDERED = EnumSet.of(Op.MIN, Op.MAX, Op.LE, Op.LT, Op.GE, Op.GT);
    private static final Set<Op> COMPARING = EnumSet.range(Op.EQ, Op.MSWAP);

    private Elements() {}

    static long bytes(Datatype type, long count) {
        Resource.require(count >= 0 && count <= Transport.MAX_SIZE, Errno.EMSGSIZE, "there are too many elements");
        return numbers(type).bytes() * count;
    }

    /** The most elements in one call, if the call can do this at all. */
    static long limit(Kind kind, Datatype type, AtomicOp operation) {
        NumberType numbers = numbers(type);
        Op op = op(operation);
        boolean ofKind = COMPARING.contains(op) == (kind == Kind.COMPARE) && (op != Op.READ || kind == Kind.FETCH);
        boolean defined = (numbers instanceof Integers || !BITWISE.contains(op))
                && (!numbers.isComplex() || !ORDERED.contains(op));
        Resource.require(ofKind && defined, Errno.EOPNOTSUPP, "that call cannot do " + operation + " on " + type);
        return MOST_BYTES / numbers.bytes();
    }

    /** Changes every element of the target. */
    static void apply(
            Datatype type, AtomicOp operation, MemorySegment target, MemorySegment operands, MemorySegment comparands) {
        NumberType numbers = numbers(type);
        Op op = op(operation);
        if (Primitives.apply(type, operation, target, operands)) {
            return;
        }
        for (long at = 0; at < target.byteSize() && op != Op.READ; at += numbers.bytes()) {
            MemorySegment element = target.asSlice(at, numbers.bytes());
            MemorySegment operand = operands.asSlice(at, numbers.bytes());
            MemorySegment other = COMPARING.contains(op) ? comparands.asSlice(at, numbers.bytes()) : operand;
            switch (op) {
                case SUM -> numbers.add(element, operand);
                case DIFF -> numbers.subtract(element, operand);
                case PROD -> numbers.multiply(element, operand);
                case LOR -> numbers.setTruth(element, numbers.isTrue(element) || numbers.isTrue(operand));
                case LAND -> numbers.setTruth(element, numbers.isTrue(element) && numbers.isTrue(operand));
                case LXOR -> numbers.setTruth(element, numbers.isTrue(element) != numbers.isTrue(operand));
                case BOR -> Integers.combine(element, operand, BigInteger::or);
                case BAND -> Integers.combine(element, operand, BigInteger::and);
                case BXOR -> Integers.combine(element, operand, BigInteger::xor);
                case MSWAP -> {
                    BigInteger mask = Integers.load(other, false);
                    Integers.combine(
                            element, operand, (old, given) -> given.and(mask).or(old.andNot(mask)));
                }
                default -> {
                    if (replaces(op, numbers.compare(other, element))) {
                        element.copyFrom(operand);
                    }
                }
            }
        }
    }

    /** The order is negative if the operand or the comparand is less than the element, and NaN if neither is less. */
    private static boolean replaces(Op op, double order) {
        return switch (op) {
            case MIN, LT -> order < 0;
            case MAX, GT -> order > 0;
            case LE -> order <= 0;
            case GE -> order >= 0;
            case EQ -> order == 0;
            case NE -> order != 0;
            default -> true;
        };
    }

    private static NumberType numbers(Datatype type) {
        Optional<NumberType> numbers = NumberType.of(type);
        Resource.require(numbers.isPresent(), Errno.EOPNOTSUPP, "there are no elements of that type");
        return numbers.orElseThrow();
    }

    private static Op op(AtomicOp op) {
        Resource.require(
                op.value() >= 0 && op.value() < Op.values().length, Errno.EOPNOTSUPP, "there is no such operation");
        return Op.values()[(int) op.value()];
    }

    /** Answers {@code query_atomic}. */
    static AtomicAttr query(Datatype type, AtomicOp op, AtomicQuery flags) {
        Resource.require(
                !flags.has(AtomicQuery.FETCH_ATOMIC.with(AtomicQuery.COMPARE_ATOMIC)),
                Errno.EBADFLAGS,
                "a query is about one kind of call");
        Resource.require(
                !flags.has(AtomicQuery.TAGGED), Errno.EOPNOTSUPP, "a tagged buffer cannot be an atomic's target");
        Kind kind = flags.has(AtomicQuery.FETCH_ATOMIC)
                ? Kind.FETCH
                : flags.has(AtomicQuery.COMPARE_ATOMIC) ? Kind.COMPARE : Kind.BASE;
        return AtomicAttr.builder()
                .count(limit(kind, type, op))
                .size(bytes(type, 1))
                .build();
    }
}
