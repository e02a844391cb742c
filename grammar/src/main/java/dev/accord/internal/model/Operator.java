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

    int precedence() {
        return precedence;
    }

    @Override
    public String toString() {
        return symbol;
    }
}
