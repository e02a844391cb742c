package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.gate.surface.Types;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Primitive;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out macros, and inline functions that are one {@code return}, on integers of 64 bits. */
final class Calculator {
    private static final Pattern PRAGMA =
            Pattern.compile("_Pragma\\s*\\(\\s*\"(?!GCC error)(?:\\\\.|[^\"\\\\])*+\"\\s*\\)");
    private static final Pattern TOKEN =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|[\\w$]+|<<|>>|->|[<>=!]=|&&|\\|\\||\\S");
    private static final List<List<String>> LEVELS = Stream.of(
                    "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
            .map(it -> List.of(it.split(" ", -1)))
            .toList();
    private static final int MAX_STEPS = 1000;

    /** The text is more than arithmetic, or the arguments are outside what C defines it for. */
    private static final class NotConstantException extends Exception {
        private static final long serialVersionUID = 1;
    }

    private final Surface surface;
    private final Set<String> expanding = new HashSet<>();
    private int steps;

    Calculator(Surface surface) {
        this.surface = surface;
    }

    /** C text as tokens, with no pragmas and with each parameter's position for its name. */
    static List<String> tokens(String text, List<String> parameters) {
        List<String> tokens = new ArrayList<>();
        TOKEN.matcher(PRAGMA.matcher(text).replaceAll(""))
                .results()
                .map(java.util.regex.MatchResult::group)
                .forEach(it -> {
                    boolean field = !tokens.isEmpty()
                            && (tokens.getLast().equals(".") || tokens.getLast().equals("->"));
                    tokens.add(!field && parameters.contains(it) ? "#" + parameters.indexOf(it) : it);
                });
        return tokens;
    }

    OptionalLong apply(String name, List<Long> arguments) {
        try {
            return OptionalLong.of(call(name, arguments));
        } catch (NotConstantException _) {
            return OptionalLong.empty();
        }
    }

    /** C does not expand a macro inside itself. */
    private long call(String name, List<Long> arguments) throws NotConstantException {
        require(expanding.add(name));
        try {
            return expand(name, arguments);
        } finally {
            expanding.remove(name);
        }
    }

    private long expand(String name, List<Long> arguments) throws NotConstantException {
        Symbol symbol = surface.resolve(name).orElse(null);
        if (symbol instanceof Symbol.Value value) {
            return value.value();
        }
        if (symbol instanceof Symbol.Macro macro) {
            return new Expression(
                            tokens(macro.body(), macro.parameters() == null ? List.of() : macro.parameters()),
                            arguments)
                    .whole();
        }
        if (symbol instanceof Symbol.Routine routine
                && routine.body() != null
                && routine.body().matches("(?s)return\\W[^;]*;")
                && routine.parameters().size() == arguments.size()) {
            List<Long> narrowed = new ArrayList<>();
            for (CType type : routine.type().parameters()) {
                narrowed.add(cast(type, arguments.get(narrowed.size())));
            }
            List<String> tokens = tokens(routine.body(), routine.parameters());
            return cast(
                    routine.type().result(), new Expression(tokens.subList(1, tokens.size() - 1), narrowed).whole());
        }
        require(name.matches("U?INT\\d+_C") ? arguments.size() == 1 : name.equals("NULL"));
        return arguments.isEmpty() ? 0 : arguments.getFirst();
    }

    private long cast(CType type, long value) throws NotConstantException {
        Types types = new Types(surface);
        Primitive integer = types.integer(type).orElse(null);
        require(integer != null || types.target(type).isPresent());
        return integer == null ? value : integer == Primitive.BOOL ? truth(value != 0) : integer.narrow(value);
    }

    private static long truth(boolean condition) {
        return condition ? 1 : 0;
    }

    private static void require(boolean condition) throws NotConstantException {
        if (!condition) {
            throw new NotConstantException();
        }
    }

    private final class Expression {
        private final List<String> tokens;
        private final List<Long> arguments;
        private int next;

        Expression(List<String> tokens, List<Long> arguments) {
            this.tokens = tokens;
            this.arguments = arguments;
        }

        long whole() throws NotConstantException {
            long value = conditional();
            require(next == tokens.size());
            return value;
        }

        private long conditional() throws NotConstantException {
            long condition = binary(0);
            if (!take("?")) {
                return condition;
            }
            long first = conditional();
            require(take(":"));
            long second = conditional();
            return condition != 0 ? first : second;
        }

        private long binary(int level) throws NotConstantException {
            long left = unary();
            while (level(peek()) >= level) {
                String operator = tokens.get(next++);
                left = operate(operator, left, binary(level(operator) + 1));
            }
            return left;
        }

        private static int level(String operator) {
            return IntStream.range(0, LEVELS.size())
                    .filter(i -> LEVELS.get(i).contains(operator))
                    .findFirst()
                    .orElse(-1);
        }

        private static long operate(String operator, long a, long b) throws NotConstantException {
            require(operator.matches("[/%]") ? b != 0 : !operator.matches("<<|>>") || (b >= 0 && b < Long.SIZE));
            return switch (operator) {
                case "||" -> truth(a != 0 || b != 0);
                case "&&" -> truth(a != 0 && b != 0);
                case "|" -> a | b;
                case "^" -> a ^ b;
                case "&" -> a & b;
                case "==" -> truth(a == b);
                case "!=" -> truth(a != b);
                case "<" -> truth(a < b);
                case ">" -> truth(a > b);
                case "<=" -> truth(a <= b);
                case ">=" -> truth(a >= b);
                case "<<" -> a << b;
                case ">>" -> a >>> b;
                case "+" -> a + b;
                case "-" -> a - b;
                case "*" -> a * b;
                case "/" -> a / b;
                default -> a % b;
            };
        }

        private long unary() throws NotConstantException {
            require(next < tokens.size() && ++steps < MAX_STEPS);
            String token = tokens.get(next++);
            return switch (token) {
                case "-" -> -unary();
                case "+" -> unary();
                case "~" -> ~unary();
                case "!" -> truth(unary() == 0);
                case "(" -> parenthesized();
                default -> operand(token);
            };
        }

        private long parenthesized() throws NotConstantException {
            int close = next + tokens.subList(next, tokens.size()).indexOf(")");
            Types types = new Types(surface);
            Optional<CType> type = close < next
                    ? Optional.empty()
                    : CType.parse(String.join(" ", tokens.subList(next, close)))
                            .filter(it -> types.integer(it).isPresent()
                                    || types.target(it).isPresent());
            if (type.isPresent()) {
                next = close + 1;
                return cast(type.get(), unary());
            }
            long value = conditional();
            require(take(")"));
            return value;
        }

        private long operand(String token) throws NotConstantException {
            if (token.matches("#\\d+")) {
                int index = Integer.parseInt(token.substring(1));
                require(index < arguments.size());
                return arguments.get(index);
            }
            if (Character.isDigit(token.charAt(0))) {
                String digits = token.toLowerCase(Locale.ROOT).replaceAll("[ul]+$", "");
                require(digits.matches("0x[\\da-f]+|0[0-7]*|[1-9]\\d*"));
                return (digits.startsWith("0x")
                                ? new BigInteger(digits.substring(2), 16)
                                : new BigInteger(digits, digits.startsWith("0") ? 8 : 10))
                        .longValue();
            }
            List<Long> given = new ArrayList<>();
            if (take("(") && !take(")")) {
                do {
                    given.add(conditional());
                } while (take(","));
                require(take(")"));
            }
            return call(token, given);
        }

        private String peek() {
            return next < tokens.size() ? tokens.get(next) : "";
        }

        private boolean take(String token) {
            boolean found = peek().equals(token);
            next += found ? 1 : 0;
            return found;
        }
    }
}
