package dev.accord.internal.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/** A named value in a call or a struct literal. */
public record Argument(Name name, Expr value) {
    public static Optional<Expr> find(List<Argument> arguments, String name) {
        return arguments.stream()
                .filter(it -> it.name().text().equals(name))
                .map(Argument::value)
                .findFirst();
    }

    static String describe(List<Argument> arguments) {
        return arguments.stream().map(Argument::toString).collect(joining(", "));
    }

    @Override
    public String toString() {
        return value.toString().equals(name.text()) ? name.text() : name + ": " + value;
    }
}
