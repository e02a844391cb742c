package dev.accord.internal.conformance.kernel;

import static dev.accord.internal.conformance.kernel.Complex.SCALE;
import static java.lang.Math.max;

import dev.accord.fabric.CqMsgEntry;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FidVar;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.PciAttr;
import dev.accord.kernel.DoubleArray;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.kernel.LongArray;
import dev.accord.kernel.Pointer;
import dev.accord.kernel.WorkItem;

/** Kernels that use each construct of the language, where C would differ from Java. Each fills one column. */
// What Error Prone warns of is what these are here to try.
@SuppressWarnings({
    "FallThrough",
    "fallthrough",
    "NarrowingCompoundAssignment",
    "OperatorPrecedence",
    "ShortCircuitBoolean",
    "StatementSwitchToExpressionSwitch",
    "AssignmentExpression",
    "CompareToZero",
    "LabelledBreakTarget",
    "LongDoubleConversion",
    "LongFloatConversion",
    "UnicodeEscape",
    "UnicodeInCode"
})
final class Language {
    static final int RESULTS = 24;

    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final int SEVEN = SCALE * 2 - 1;

    private record Pair(Complex value, byte tag) {}

    private record Flags(boolean both, boolean one) {}

    private interface Masks {
        int LOW = 0b1111_0000 >> 4, HIGH = 0360;
    }

    private Language() {}

    @Kernel
    static void flow(@Index int local, LongArray in, LongArray out) {
        int half = (int) in.get(local);
        int sum = 0, rounds;
        outer:
        for (rounds = 0; rounds < 9; rounds++) {
            int inner = 0;
            do {
                if (((half >> inner) & 7) == 1) {
                    continue outer;
                } else if (((half >> rounds) & 15) == inner + 9) {
                    break outer;
                } else if (inner == 2) {
                    continue;
                }
                int product = half * inner;
                sum += product;
            } while (++inner < 5);
            sum ^= rounds;
        }
        out.set(0, local, sum + rounds);
        found:
        {
            while (true) {
                if (sum % SEVEN == 0) {
                    break found;
                }
                if (sum-- % 5 == 0) {
                    break;
                }
            }
            sum = -sum;
        }
        out.set(1, local, sum);
        for (int i = 0; i < 4; i++) {
            switch ((half >> i) & 7) {
                case 0:
                    int kept = 3;
                    sum += kept;
                case SCALE - 3:
                    kept = 5;
                    sum *= kept;
                    break;
                default:
                    sum--;
                case SEVEN, 2:
                    continue;
            }
            sum ^= 64;
        }
        out.set(2, local, sum);
        final char letter = 'a';
        out.set(
                3,
                local,
                switch ((char) (letter + (half & 3))) {
                    case letter -> GOLDEN;
                    case 'b', '\142' + 1 -> {
                        for (int i = 1; i < 9; i++) {
                            if (half % i == 2) {
                                yield i;
                            }
                        }
                        yield firstAbove(half & 255);
                    }
                    default -> (byte) half;
                });
        switch (half & 1) {
            case 0 -> out.set(4, local, 11);
            default -> sum++;
        }
        out.set(5, local, sum);
    }

    @Kernel
    static void order(@Index int i, LongArray in, LongArray out) {
        int x = (int) in.get(i);
        out.set(0, i, x + (x = x * 3) - x++ * --x);
        x += x++ + (x >>= 2);
        out.set(1, i, x);
        out.set(3, i, out.get(2, i) + bump(out, i) * 10 + out.get(2, i) * 100 + bump(out, i) * 1000);
        boolean either = x > 0 && bump(out, i) > 0 || (x = 5) < 0 | bump(out, i) > 3;
        out.set(4, i, either ? x-- : bump(out, i));
        out.set(5, i, pick(x, x = 9, x));
        byte small = (byte) in.get(i);
        small >>>= 1;
        small *= 1.5f;
        char letter = (char) small;
        letter--;
        out.set(6, i, small + letter);
        out.set(
                7,
                i,
                width(small)
                        + 10 * width(letter)
                        + 100 * width(either ? small : 1)
                        + 1000 * width(either ? small : x)
                        + 10_000 * width(GOLDEN));
        var pair = new Pair(Complex.of(in.get(i)).squared().times(Complex.UNIT), small);
        Complex chosen = either ? pair.value() : Complex.UNIT;
        out.set(8, i, Float.floatToIntBits(chosen.re() - chosen.im()) + max(pair.tag(), Short.MIN_VALUE));
    }

    /** Its name, and those in it, are ones that C or the translator has a use for. */
    @Kernel
    static void start(@Index int item, LongArray words, LongArray fault) {
        var t1 = words.get(item);
        final var unsigned = (int) t1 & Masks.LOW | Masks.HIGH;
        int α = unsigned + '\n', β = '\u0041' - α;
        long _ = bump(fault, item);
        Flags struct = new Flags(t1 > 0 & α > 255, t1 < 0 ^ β % 2 == 0);
        boolean kernel = struct.both;
        kernel |= !struct.one();
        fault.set(0, item, kernel ? α : β);
        fault.set(1, item, t1 + -2147483648 - -9223372036854775808L + 0xFFFF_FFFF + (long) 0x1.8p1f + (long) 1e3d);
    }

    /** A struct's fields, and typed accesses, in a column of the output and in the group's memory. */
    @Kernel
    static void memory(@Index int i, LongArray in, LongArray out, OpFlags wanted) {
        Pointer own = out.pointer().plus(8L * RESULTS * i);
        own.setLong(3, i % 2 == 0 ? 0 : 4096);
        own.setLong(4, in.get(i));
        own.setLongRelease(5, ~in.get(i));
        CqMsgEntry entry = CqMsgEntry.read(own.memory(), 1);
        own.setLong(0, Pointer.addressOf(entry.opContext()) + entry.len() + CqMsgEntry.BYTES);
        own.setLong(
                1,
                entry.flags()
                        .within(wanted.with(OpFlags.READ, OpFlags.WRITE))
                        .without(OpFlags.SEND)
                        .value());
        own.setLong(
                2,
                entry.flags().has(wanted)
                        ? Errno.EAGAIN.value()
                        : entry.flags().isEmpty() ? 1 : own.plus(16).address() - own.address());
        Pointer near = WorkItem.sharedLongs(WorkItem.groupSize(0)).pointer().plus(8L * WorkItem.localIndex(0));
        near.setLong(0, own.getLongAcquire(5));
        own.setLong(6, scramble(near));
        own.setLong(7, scramble(own.plus(32)));
        own.setLong(8, Pointer.NULL.address());
        own.setLong(9, in.get(i));
        PciAttr unsigned = PciAttr.read(own.plus(72).memory(), 0);
        own.setLong(10, unsigned.domainId() + 3L * unsigned.busId() + 5L * unsigned.functionId());
        near.setLong(0, in.get(i));
        own.setLong(11, PciAttr.read(near.memory(), 0).deviceId());
        own.setLong(12, in.get(i));
        own.setLong(13, 0);
        own.setLong(14, FidVar.read(own.memory(), 6).name());
    }

    @Kernel
    static void library(@Index int i, LongArray in, LongArray out) {
        JdkMethods.fill(i, in, out);
    }

    /** The device's compiler works these out ahead, inside its own library. */
    @Kernel
    static void extremes(DoubleArray out) {
        extreme(Double.NaN, 0, out);
        extreme(Double.NEGATIVE_INFINITY, 1, out);
        extreme(1e30, 2, out);
    }

    /** Tells the host that it runs, waits for a number, and answers with its square. */
    @Kernel
    static void answer(Pointer words) {
        words.setLongRelease(0, 1);
        while (words.getLongAcquire(1) == 0) {}
        words.setLong(3, words.getLong(2) * words.getLong(2));
        words.setLongRelease(0, 2);
    }

    /** Widens every half, and narrows it again with the floats that lie around halfway to the next. */
    @Kernel
    static void halves(@Index int i, LongArray out) {
        float wide = Float.float16ToFloat((short) i);
        float halfway = (wide + Float.float16ToFloat((short) (i + 1))) / 2;
        long result = Float.floatToIntBits(wide);
        for (int nudge = -1; nudge <= 1; nudge++) {
            float near =
                    Float.intBitsToFloat(Float.floatToIntBits(Float.isInfinite(halfway) ? 65520 : halfway) + nudge);
            result = result * 65599 + Float.floatToIntBits(Float.float16ToFloat(Float.floatToFloat16(near)));
        }
        out.set(i, result);
    }

    @Kernel
    static void approximate(double x, DoubleArray out) {
        out.set(0, Math.sin(x) + 2 * Math.cos(x) + 3 * Math.tan(x));
        out.set(1, Math.asin(x) + 2 * Math.acos(x) + 3 * Math.atan(x) + 4 * Math.atan2(x, 3));
        out.set(2, Math.sinh(x) + 2 * Math.cosh(x) + 3 * Math.tanh(x));
        out.set(3, Math.exp(x) + 2 * Math.expm1(x) + 3 * Math.pow(x, 2.5));
        out.set(4, Math.log(x) + 2 * Math.log10(x) + 3 * Math.log1p(x));
        out.set(5, Math.cbrt(x) + 2 * Math.hypot(x, 3));
    }

    private static void extreme(double x, int column, DoubleArray out) {
        out.set(4 * column, Math.rint(x) + Math.floor(x) + Math.ceil(x));
        out.set(4 * column + 1, (double) Math.round(x) + Math.round((float) x));
        out.set(4 * column + 2, x % 3 + (float) x % 3f);
        out.set(4 * column + 3, 3 % x + 3f % (float) x);
    }

    private static int firstAbove(int least) {
        for (int square = 1; ; square++) {
            if (square * square > least) {
                return square;
            }
        }
    }

    private static long bump(LongArray out, int i) {
        out.set(2, i, out.get(2, i) + 1);
        return out.get(2, i);
    }

    private static long pick(long a, long b, long c) {
        return a * 100 + b * 10 + c;
    }

    private static int width(short value) {
        return value == 0 ? 0 : 2;
    }

    private static int width(int value) {
        return value == 0 ? 0 : 4;
    }

    private static int width(float value) {
        return value == 0 ? 0 : 5;
    }

    private static long scramble(Pointer word) {
        word.setByte(1, (byte) (word.getShort(1) + word.getChar(2)));
        word.setChar(3, (char) word.getByte(7));
        word.setIntRelease(0, word.getIntAcquire(1) ^ word.getInt(0));
        long before = word.getLong(0);
        word.setFloat(1, word.getShort(0));
        word.setDouble(0, word.getFloat(1));
        return before + (long) word.getDouble(0);
    }
}
