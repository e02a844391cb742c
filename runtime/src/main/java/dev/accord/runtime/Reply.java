package dev.accord.runtime;

import java.util.Map;

/**
 * What a call gave back.
 *
 * @param code 0 for success, otherwise the error's positive value in the spec
 * @param result the count or plain value that the function returned, or {@link Value#NULL}
 * @param outputs the {@code inout} integers, and on success what the call produced
 * @param detail what a provider in Java said of a failure; otherwise empty
 */
public record Reply(long code, Value result, Map<String, Value> outputs, String detail) {
    public Reply(long code, Value result, Map<String, Value> outputs) {
        this(code, result, outputs, "");
    }

    public static Reply failure(long code) {
        return new Reply(code, Value.NULL, Map.of());
    }

    public Value output(String name) {
        return outputs.getOrDefault(name, Value.NULL);
    }
}
