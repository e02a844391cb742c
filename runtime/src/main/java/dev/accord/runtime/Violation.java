package dev.accord.runtime;

/**
 * A call that the checking layer found erroneous.
 *
 * @param rule the id of the rule; or for what a function's clauses demand, the function's id and then {@code .state},
 *     {@code .open}, {@code .needs} or {@code .serialized}
 * @param detail what was expected, with the actual values
 */
public record Violation(String rule, String function, String detail) {
    @Override
    public String toString() {
        return function + " breaks " + rule + ": " + detail;
    }
}
