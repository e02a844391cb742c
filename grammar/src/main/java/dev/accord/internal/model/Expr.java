package dev.accord.internal.model;

import dev.accord.internal.diagnostic.Span;
import java.util.List;
import java.util.stream.Stream;

/** A length, an example or a condition. Each prints as a spec would write it. */
public sealed interface Expr {
    Span span();

    /** The expressions directly inside this one. */
    default List<Expr> parts() {
        return switch (this) {
            case Int _, Text _, Null _, Variable _, Symbol _ -> List.of();
            case Select select -> List.of(select.target());
            case Is is -> List.of(is.subject());
            case Binary binary -> List.of(binary.left(), binary.right());
            case Literal literal ->
                literal.fields().stream().map(Argument::value).toList();
            case With with ->
                Stream.concat(Stream.of(with.base()), with.fields().stream().map(Argument::value))
                        .toList();
        };
    }

    /** Every variable that this mentions, in order. */
    default Stream<Variable> variables() {
        return this instanceof Variable variable
                ? Stream.of(variable)
                : parts().stream().flatMap(Expr::variables);
    }

    /** A number. */
    record Int(long value, Span span) implements Expr {
        @Override
        public String toString() {
            return value > 0xFFFF ? "0x" + Long.toHexString(value) : Long.toString(value);
        }
    }

    /** A string. */
    record Text(String value, Span span) implements Expr {
        @Override
        public String toString() {
            return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        }
    }

    /** The null pointer. */
    record Null(Span span) implements Expr {
        @Override
        public String toString() {
            return "null";
        }
    }

    /** A parameter or a recipe's value. Until the spec is checked, any bare name. */
    record Variable(String name, Span span) implements Expr {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A constant, or a member of an enumeration, with the value that the checker found for it. */
    record Symbol(String name, long value, Span span) implements Expr {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A struct's field, or what a handle keeps. */
    record Select(Expr target, String field, Span span) implements Expr {
        @Override
        public String toString() {
            return target + "." + field;
        }
    }

    /** A handle is in a state, is of a derived type, or is {@value #HELD} by another. */
    record Is(Expr subject, String what, Span span) implements Expr {
        public static final String HELD = "held";

        @Override
        public String toString() {
            return subject + " is " + what;
        }
    }

    /** Two operands and an operator. */
    record Binary(Operator operator, Expr left, Expr right, Span span) implements Expr {
        @Override
        public String toString() {
            return operand(left, operator.precedence()) + " " + operator + " "
                    + operand(right, operator.precedence() + 1);
        }

        private static String operand(Expr operand, int weakest) {
            return operand instanceof Binary inner && inner.operator().precedence() < weakest
                    ? "(" + operand + ")"
                    : operand.toString();
        }
    }

    /** A struct like another but for some fields. */
    record With(Expr base, List<Argument> fields, Span span) implements Expr {
        @Override
        public String toString() {
            return base + " with { " + Argument.describe(fields) + " }";
        }
    }

    /** A struct whose other fields are zero. */
    record Literal(String struct, List<Argument> fields, Span span) implements Expr {
        @Override
        public String toString() {
            return struct + (fields.isEmpty() ? " {}" : " { " + Argument.describe(fields) + " }");
        }
    }
}
