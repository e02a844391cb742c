package dev.accord.internal.runtime;

import dev.accord.runtime.ApiException;
import dev.accord.runtime.InOut;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A call from the seam on its way to a typed provider, and the reply as it grows. */
public final class Incoming {
    private final Map<String, Value> arguments;
    private final Map<String, InOut> inOuts = new LinkedHashMap<>();
    private final Map<String, Value> outputs = new LinkedHashMap<>();
    private long code;
    private String detail = "";
    private Value result = Value.NULL;

    public Incoming(Map<String, Value> arguments) {
        this.arguments = arguments;
    }

    /** For a provider that has only the shorter form of a function. */
    public static void refusePreset(@Nullable Object preset, String function) {
        if (preset != null) {
            throw new NotSupportedException("the provider's " + function + " takes no preset output");
        }
    }

    public Value in(String name) {
        return arguments.getOrDefault(name, Value.NULL);
    }

    public InOut inOut(String name) {
        return inOuts.computeIfAbsent(name, _ -> new InOut(in(name).asLong()));
    }

    public void out(String name, Value value) {
        outputs.put(name, value);
    }

    public void result(Value value) {
        result = value;
    }

    public void code(long value) {
        code = value;
    }

    /** Runs the typed call, and gives its reply whether it returns or fails. */
    public Reply answer(Consumer<Incoming> typed) {
        try {
            typed.accept(this);
        } catch (ApiException e) {
            code = e.code();
            detail = e.detail();
        }
        inOuts.forEach((name, holder) -> outputs.put(name, new Value.Int(holder.get())));
        return new Reply(code, result, outputs, detail);
    }
}
