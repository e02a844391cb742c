package dev.accord.internal.generator.java;

import dev.accord.internal.model.Expr;

/** Computes an integer expression that has no variables. */
final class Constants {
    private Constants() {}

    static long value(Expr expr) {
        return switch (expr) {
            case Expr.Int number -> number.value();
            case Expr.Symbol symbol -> symbol.value();
            case Expr.Binary binary -> binary.operator().apply(value(binary.left()), value(binary.right()));
            default -> throw new IllegalArgumentException(expr + " is not a constant");
        };
    }
}
