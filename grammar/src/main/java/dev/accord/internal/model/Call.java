package dev.accord.internal.model;

import java.util.List;
import java.util.Optional;

/** A call in a recipe. A parameter that it leaves out takes its example or its default. */
public record Call(Name function, List<Argument> arguments) {
    public Optional<Expr> argument(String name) {
        return Argument.find(arguments, name);
    }

    @Override
    public String toString() {
        return function + "(" + Argument.describe(arguments) + ")";
    }
}
