package dev.accord.internal.model;

import java.util.Arrays;

/** The binary operators. Integers are compared as unsigned unless their type is signed. */
public enum Operator {
    TIMES("*", 4),
    PLUS("+", 3),
    MINUS("-", 3),
    UNION("|", 2),
    EQUAL("==", 1),
    UNEQUAL("!=", 1),
    LESS("<", 1),
    AT_MOST("<=", 1),
    GREATER(">", 1),
    AT_LEAST(">=", 1),
    HAS("has", 1),
    LACKS("lacks", 1),
    AND("and", 0);

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public static Operator of(String symbol) {
        return Arrays.stream(values())
                .filter(it -> it.symbol.equals(symbol))
                .findFirst()
                .orElseThrow();
    }

    /** Computes with one of the operators that give an integer. */
    public long apply(long left, long right) {
        return switch (this) {
            case TIMES -> left * right;
            case PLUS -> left + right;
            case MINUS -> left - right;
            case UNION -> left | right;
            case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, HAS, LACKS, AND ->
                throw new IllegalArgumentException(this + " makes a condition");
        };
    }

    int precedence() {
        return precedence;
    }

    @Override
    public String toString() {
        return symbol;
    }
}
