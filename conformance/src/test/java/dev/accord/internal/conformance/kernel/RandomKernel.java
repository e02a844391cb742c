package dev.accord.internal.conformance.kernel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Writes the source of a kernel that does arbitrary things to variables of every primitive type, as a seed decides. */
final class RandomKernel {
    static final int RESULTS = 48;

    private static final List<String> INTEGERS = List.of("byte", "short", "char", "int", "long");
    private static final List<String> NUMBERS = List.of("byte", "short", "char", "int", "long", "float", "double");
    private static final List<String> INTEGER_LITERALS = List.of(
            "0",
            "1",
            "(-1)",
            "7",
            "33",
            "'x'",
            "0x80000000",
            "Integer.MAX_VALUE",
            "65L",
            "Long.MIN_VALUE",
            "0x9E3779B97F4A7C15L");
    private static final List<String> REAL_LITERALS =
            List.of("0.1f", "(-0.0f)", "1e30f", "0.1", "3.0", "0x1p-1060", "Float.NaN", "Double.NEGATIVE_INFINITY");

    private final SplittableRandom random;
    private int names;

    RandomKernel(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Each result is a fresh look at the inputs, so that a zero or a NaN does not swallow all that follow. */
    String method(String name) {
        String steps = IntStream.range(0, RESULTS)
                .mapToObj(result -> String.format(
                        Locale.ROOT,
                        """
                    {
                        long bits = in.get((i + %d) %% in.length()), more = in.get((i * %d + 1) %% in.length());
                        byte byte_ = (byte) more; short short_ = (short) bits; char char_ = (char) more;
                        int int_ = (int) bits; long long_ = more;
                        float float_ = %s; double double_ = %s;
                        %s
                        out.set(%d, i, byte_ + 3 * short_ + 5 * char_ + 7L * int_ + 9 * long_
                                + 11L * Float.floatToIntBits(float_) + 13 * Double.doubleToLongBits(double_));
                    }
                """,
                        result,
                        2 * result + 1,
                        pick("Float.intBitsToFloat((int) more)", "short_ / 8f"),
                        pick("Double.longBitsToDouble(bits)", "int_ / 16.0"),
                        statement(2),
                        result))
                .collect(joining());
        return "@Kernel static void " + name + "(@Index int i, LongArray in, LongArray out) {\n" + steps + "}\n";
    }

    private String statement(int depth) {
        String name = "n" + names++;
        return switch (random.nextInt(depth == 0 ? 3 : 8)) {
            case 0 -> pick(NUMBERS) + "_ " + pick("+=", "-=", "*=") + " " + number(3) + ";";
            case 1 -> pick(INTEGERS) + "_ " + pick("^=", "|=", "<<=", ">>=", ">>>=") + " " + integer(3) + ";";
            case 2 -> assignment(number(3)) + ";";
            case 3 -> "if (%s) { %s } else { %s }".formatted(condition(2), statement(depth - 1), statement(depth - 1));
            case 4 ->
                "%s: for (int %1$s = 0; %1$s < 3; %1$s++) { %s if (%s) %s %1$s; %s }"
                        .formatted(name, statement(depth - 1), condition(1), pick("break", "continue"), statement(0));
            case 5 ->
                "switch ((int) %s & 3) { case 0: %s default: %s break; case 2: %s }"
                        .formatted(integer(1), statement(depth - 1), statement(0), statement(0));
            default -> statement(depth - 1) + " " + statement(depth - 1);
        };
    }

    private String assignment(String value) {
        return "%s_ = (%1$s) %s".formatted(pick(NUMBERS), value);
    }

    private String integer(int depth) {
        if (depth == 0) {
            return random.nextInt(4) == 0 ? pick(INTEGER_LITERALS) : pick(INTEGERS) + "_";
        }
        String a = integer(depth - 1);
        String b = integer(random.nextInt(depth));
        return "("
                + switch (random.nextInt(10)) {
                    case 0 -> a + pick(" / ", " % ") + "(" + b + " | 1)";
                    case 1 -> pick("-", "~", "+") + a;
                    case 2 -> "(" + pick(INTEGERS) + ") " + number(depth - 1);
                    case 3 -> condition(depth - 1) + " ? " + a + " : " + b;
                    case 4 -> pick("%s_++", "--%s_", "%s_ += " + b).replace("%s_", pick(INTEGERS) + "_");
                    case 5 -> pick("Math.abs(" + a + ")", "Math." + pick("min", "max") + "(" + a + ", " + b + ")");
                    default -> a + pick(" + ", " - ", " * ", " & ", " | ", " ^ ", " << ", " >> ", " >>> ") + b;
                }
                + ")";
    }

    private String number(int depth) {
        if (random.nextInt(3) == 0) {
            return integer(depth);
        }
        if (depth == 0) {
            return random.nextInt(4) == 0 ? pick(REAL_LITERALS) : pick("float_", "double_");
        }
        String a = number(depth - 1);
        String b = number(random.nextInt(depth));
        return "("
                + switch (random.nextInt(10)) {
                    case 0 -> pick("-", "(float) ", "(double) ") + a;
                    case 1 -> condition(depth - 1) + " ? " + a + " : " + b;
                    case 2 -> "Math." + pick("abs", "sqrt", "floor", "ceil", "rint", "round", "signum") + "(" + a + ")";
                    case 3 -> "Math." + pick("min", "max") + "(" + a + ", " + b + ")";
                    case 4 -> assignment(a);
                    case 5 -> "(" + pick("float", "double") + ") " + a + pick(" / ", " % ") + b;
                    default -> a + pick(" + ", " - ", " * ") + b;
                }
                + ")";
    }

    private String condition(int depth) {
        return "("
                + (depth == 0 || random.nextBoolean()
                        ? number(depth) + pick(" < ", " <= ", " == ", " != ", " > ", " >= ") + number(0)
                        : pick("", "!")
                                + condition(depth - 1)
                                + pick(" && ", " || ", " ^ ", " & ", " == ")
                                + condition(depth - 1))
                + ")";
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
