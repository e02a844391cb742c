package dev.accord.internal.conformance.fabric.atomic;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.internal.conformance.fabric.CompletionQueue;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the page's formulas give for one type. It shares no code with any provider, the reference included. */
public record Oracle(Datatype type) {
    /** An integer, or a real or complex number that every step keeps exact. */
    public record Element(BigInteger whole, double re, double im) {
        static Element of(BigInteger whole) {
            return new Element(whole, 0, 0);
        }

        static Element of(double re, double im) {
            return new Element(BigInteger.ZERO, re, im);
        }

        boolean isTrue() {
            return whole.signum() != 0 || re != 0 || im != 0;
        }
    }

    /** The three inputs of an operation on one element. */
    public record Sample(Element target, Element operand, Element comparand) {}

    /** Every order and every truth value. The results fit even the eight-bit floats. */
    private static final List<List<Integer>> SMALL = List.of(
            List.of(2, 1, 2),
            List.of(1, 2, 2),
            List.of(0, 3, -1),
            List.of(3, 0, 1),
            List.of(0, 0, 0),
            List.of(-2, 1, 1),
            List.of(2, -1, -2),
            List.of(2, 2, 3));

    private static final List<Integer> SIZES = List.of(1, 1, 2, 2, 4, 4, 8, 8, 4, 8, 8, 16, 16, 32, 16, 16, 2, 2, 1, 1);
    private static final Set<AtomicOp> BITWISE = Set.of(AtomicOp.BOR, AtomicOp.BAND, AtomicOp.BXOR, AtomicOp.MSWAP);
    private static final Set<AtomicOp> ORDERED = Set.of(
            AtomicOp.MIN, AtomicOp.MAX, AtomicOp.CSWAP_LE, AtomicOp.CSWAP_LT, AtomicOp.CSWAP_GE, AtomicOp.CSWAP_GT);
    private static final boolean X86 = System.getProperty("os.arch").matches("amd64|x86_64");

    /** Whether C gives the formula a meaning for the type. */
    public static boolean defines(Datatype type, AtomicOp op) {
        Oracle oracle = new Oracle(type);
        return !type.equals(Datatype.VOID)
                && !op.equals(AtomicOp.NOOP)
                && (oracle.isInteger() || !BITWISE.contains(op))
                && (!oracle.isComplex() || !ORDERED.contains(op));
    }

    public int size() {
        return SIZES.get((int) type.value());
    }

    public List<Sample> smallSamples() {
        return IntStream.range(0, SMALL.size())
                .mapToObj(i -> {
                    List<Integer> it = SMALL.get(i);
                    return new Sample(
                            small(it.get(0), i % 3 == 1 ? 0 : i % 4), small(it.get(1), i % 2), small(it.get(2), i % 4));
                })
                .toList();
    }

    /** The small ones, and some that need the whole width. No signed result overflows. */
    List<Sample> samples(AtomicOp op) {
        List<Sample> samples = new ArrayList<>(smallSamples());
        Element one = small(1, 0);
        if (isInteger()) {
            BigInteger high = BigInteger.ONE.shiftLeft(8 * size() - 2);
            Element half = Element.of(BigInteger.ONE.shiftLeft(4 * size()).subtract(BigInteger.ONE));
            samples.addAll(List.of(
                    new Sample(Element.of(high), one, small(0, 0)),
                    new Sample(one, Element.of(high), Element.of(high.add(BigInteger.ONE))),
                    new Sample(half, one, half)));
            if (!op.equals(AtomicOp.PROD)) {
                samples.add(new Sample(repeated("35"), repeated("1C"), repeated("66")));
            }
        } else {
            samples.add(new Sample(Element.of(1.5, 0), Element.of(-0.5, 0), Element.of(1.5, isComplex() ? 1 : 0)));
            if (partSize() >= Float.BYTES) {
                samples.add(new Sample(
                        Element.of(1 + Math.scalb(1.0, partSize() == Float.BYTES ? -20 : -48), 0), small(2, 0), one));
            }
        }
        return samples;
    }

    /** What the target becomes. */
    public Element apply(AtomicOp op, Sample sample) {
        Element a = sample.target();
        Element b = sample.operand();
        Element c = sample.comparand();
        return switch (op.toString()) {
            case "MIN" -> order(b, a) < 0 ? b : a;
            case "MAX" -> order(b, a) > 0 ? b : a;
            case "SUM" -> new Element(a.whole().add(b.whole()), a.re() + b.re(), a.im() + b.im());
            case "DIFF" -> new Element(a.whole().subtract(b.whole()), a.re() - b.re(), a.im() - b.im());
            case "PROD" ->
                new Element(
                        a.whole().multiply(b.whole()),
                        a.re() * b.re() - a.im() * b.im(),
                        a.re() * b.im() + a.im() * b.re());
            case "LOR" -> small(a.isTrue() || b.isTrue() ? 1 : 0, 0);
            case "LAND" -> small(a.isTrue() && b.isTrue() ? 1 : 0, 0);
            case "LXOR" -> small(a.isTrue() ^ b.isTrue() ? 1 : 0, 0);
            case "BOR" -> Element.of(a.whole().or(b.whole()));
            case "BAND" -> Element.of(a.whole().and(b.whole()));
            case "BXOR" -> Element.of(a.whole().xor(b.whole()));
            case "ATOMIC_READ" -> a;
            case "ATOMIC_WRITE" -> b;
            case "CSWAP" -> c.equals(a) ? b : a;
            case "CSWAP_NE" -> c.equals(a) ? a : b;
            case "CSWAP_LE" -> order(c, a) <= 0 ? b : a;
            case "CSWAP_LT" -> order(c, a) < 0 ? b : a;
            case "CSWAP_GE" -> order(c, a) >= 0 ? b : a;
            case "CSWAP_GT" -> order(c, a) > 0 ? b : a;
            case "MSWAP" ->
                Element.of(b.whole().and(c.whole()).or(a.whole().and(c.whole().not())));
            default -> throw new IllegalArgumentException(op + " has no formula");
        };
    }

    public void store(Buffer array, List<Element> elements) {
        eachWord(array, elements, true, (word, _, bits) -> word.store(bits));
    }

    /** Checks an array, and waits for it if it may lag. */
    public void check(String label, Buffer array, List<Element> expected, @Nullable CompletionQueue driven) {
        eachWord(array, expected, false, (word, index, bits) -> {
            String name = label + ", element " + index;
            if (driven != null && word.load(name).bits() != bits) {
                array.world().poll(name, World.PATIENCE.dividedBy(5), () -> {
                    driven.drive();
                    return word.load(name).is(Condition.Relation.EQUAL, bits);
                });
            }
            ObservedAssert.assertThat(word.load(name)).is(bits);
        });
    }

    private interface WordVisitor {
        void visit(Placed word, int element, long bits);
    }

    private void eachWord(Buffer array, List<Element> elements, boolean withPadding, WordVisitor visitor) {
        for (int i = 0; i < elements.size(); i++) {
            BigInteger bits = bits(elements.get(i));
            for (int at = 0; at < size(); at += Long.BYTES) {
                boolean padded = !withPadding && X86 && !isInteger() && partSize() == 16 && at % 16 != 0;
                int width = padded ? Short.BYTES : Math.min(size(), Long.BYTES);
                visitor.visit(
                        new Placed(array.slice((long) i * size() + at, width), "u" + 8 * width),
                        i,
                        bits.shiftRight(8 * at)
                                .mod(BigInteger.ONE.shiftLeft(8 * width))
                                .longValue());
            }
        }
    }

    private BigInteger bits(Element element) {
        return isInteger()
                ? element.whole()
                : bits(element.re()).or(isComplex() ? bits(element.im()).shiftLeft(8 * partSize()) : BigInteger.ZERO);
    }

    private BigInteger bits(double value) {
        long wide = Double.doubleToRawLongBits(value);
        int single = Float.floatToRawIntBits((float) value);
        int half = Float.floatToFloat16((float) value) & 0xFFFF;
        return switch (partSize()) {
            // Dividing by 256 takes a half's exponent to the bias of 7.
            case 1 ->
                BigInteger.valueOf(
                        type.equals(Datatype.FLOAT8_E5M2)
                                ? half >> 8
                                : ((half >> 8) & 0x80) | (Float.floatToFloat16((float) Math.abs(value) / 256) >> 7));
            case 2 -> BigInteger.valueOf(type.equals(Datatype.BFLOAT16) ? single >>> 16 : half);
            case 4 -> BigInteger.valueOf(Integer.toUnsignedLong(single));
            case 8 -> new BigInteger(Long.toUnsignedString(wide));
            default -> {
                long head = ((wide >>> 63) << 15) | (value == 0 ? 0 : Math.getExponent(value) + 16_383);
                BigInteger fraction = BigInteger.valueOf(wide & ((1L << 52) - 1));
                yield X86
                        ? BigInteger.valueOf(head)
                                .shiftLeft(64)
                                .or((value == 0 ? fraction : fraction.setBit(52)).shiftLeft(11))
                        : BigInteger.valueOf(head).shiftLeft(112).or(fraction.shiftLeft(60));
            }
        };
    }

    private int order(Element left, Element right) {
        return isInteger() ? left.whole().compareTo(right.whole()) : (int) Math.signum(left.re() - right.re());
    }

    private Element small(int re, int im) {
        // The unsigned types are the odd ones.
        BigInteger whole = type.value() % 2 == 1
                ? BigInteger.valueOf(re).mod(BigInteger.ONE.shiftLeft(8 * size()))
                : BigInteger.valueOf(re);
        return isInteger() ? Element.of(whole) : Element.of(re, isComplex() ? im : 0);
    }

    private Element repeated(String hexByte) {
        return Element.of(new BigInteger(hexByte.repeat(size()), 16));
    }

    private int partSize() {
        return isComplex() ? size() / 2 : size();
    }

    private boolean isInteger() {
        return type.toString().contains("INT");
    }

    private boolean isComplex() {
        return type.toString().endsWith("COMPLEX");
    }
}
