package dev.accord.internal.runtime;

import dev.accord.runtime.InOut;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A typed call on its way into the seam. */
public final class Outgoing {
    private final String function;
    private final Map<String, Value> arguments = new LinkedHashMap<>();
    private final Map<String, InOut> inOuts = new HashMap<>();

    private Consumer<Reply> afterSuccess = _ -> {};

    public Outgoing(String function) {
        this.function = function;
    }

    /** An exception's message: the function, and the provider's reason if it gave one. */
    public static String explain(String function, Reply failure) {
        return failure.detail().isEmpty() ? function : function + ": " + failure.detail();
    }

    public Outgoing in(String name, Value value) {
        arguments.put(name, value);
        return this;
    }

    public Outgoing inOut(String name, InOut value) {
        inOuts.put(name, value);
        return in(name, new Value.Int(value.get()));
    }

    /** After a success, the listener gets the struct as the call has left it. */
    public Outgoing updated(String name, Consumer<Value> listener) {
        afterSuccess = reply -> {
            Value value = reply.output(name).isNull() ? arguments.getOrDefault(name, Value.NULL) : reply.output(name);
            if (!value.isNull()) {
                listener.accept(value);
            }
        };
        return this;
    }

    public Reply invoke(Invoker invoker) {
        Reply reply = invoker.invoke(function, arguments);
        inOuts.forEach((name, holder) -> {
            if (!reply.output(name).isNull()) {
                holder.set(reply.output(name).asLong());
            }
        });
        if (reply.code() == 0) {
            afterSuccess.accept(reply);
        }
        return reply;
    }
}
