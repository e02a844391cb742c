package dev.accord.runtime;

import java.util.Map;

/**
 * The seam under the typed interfaces: every host call of every API passes through this one method. Recording and
 * fault injection are wrappers around it.
 */
@FunctionalInterface
public interface Invoker {
    /**
     * Calls a function.
     *
     * @param function its name in the spec
     * @param arguments its inputs, by their names in the spec
     * @throws NotSupportedException if the provider lacks the function, or something that the arguments use
     */
    Reply invoke(String function, Map<String, Value> arguments);
}
