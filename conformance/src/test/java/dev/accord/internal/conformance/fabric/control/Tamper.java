package dev.accord.internal.conformance.fabric.control;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.fabric.Errno;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** Ways to make one function of a sound provider misbehave. */
record Tamper(Invoker sound) {
    static final Reply DONE = new Reply(0, Value.NULL, Map.of());

    /** The same tools, on a provider that has been tampered with already. */
    static Tamper on(Invoker provider) {
        return new Tamper(provider);
    }

    Invoker instead(String function, java.util.function.Function<Map<String, Value>, Reply> body) {
        return (name, arguments) -> name.equals(function) ? body.apply(arguments) : sound.invoke(name, arguments);
    }

    /** Changes the reply, with the arguments at hand. */
    Invoker after(String function, BiFunction<Map<String, Value>, Reply, Reply> change) {
        return instead(function, arguments -> change.apply(arguments, sound.invoke(function, arguments)));
    }

    /** Does something more after each success. */
    Invoker also(String function, BiConsumer<Map<String, Value>, Reply> more) {
        return after(function, (arguments, reply) -> {
            if (reply.code() == 0) {
                more.accept(arguments, reply);
            }
            return reply;
        });
    }

    Invoker ignores(String function) {
        return instead(function, _ -> DONE);
    }

    Invoker refuses(String function, Errno code) {
        return instead(function, _ -> Reply.failure(code.value()));
    }

    Invoker answers(String function, Errno right, Errno wrong) {
        return after(
                function,
                (_, reply) -> reply.code() == right.value()
                        ? new Reply(wrong.value(), reply.result(), reply.outputs())
                        : reply);
    }

    /** Changes an argument, or with dots a field of it. */
    Invoker argument(String function, String path, UnaryOperator<Value> change) {
        return instead(function, arguments -> sound.invoke(function, changed(arguments, path, change)));
    }

    /** Changes an output, or with dots a field of it, where the reply has it. */
    Invoker output(String function, String path, UnaryOperator<Value> change) {
        return after(
                function,
                (_, reply) -> new Reply(reply.code(), reply.result(), changed(reply.outputs(), path, change)));
    }

    Invoker result(String function, UnaryOperator<Value> change) {
        return after(
                function,
                (_, reply) -> reply.code() == 0 ? new Reply(0, change.apply(reply.result()), reply.outputs()) : reply);
    }

    /** Leaves a size as the caller set it, when the answer is larger. */
    Invoker forgetsTheSize(String function, String size) {
        return after(
                function,
                (arguments, reply) -> new Reply(
                        reply.code(),
                        reply.result(),
                        changed(
                                reply.outputs(),
                                size,
                                it -> number(Math.min(
                                        it.asLong(), get(arguments, size).asLong())))));
    }

    /** Stores one byte beyond a buffer. */
    Invoker overruns(String function, String buffer) {
        return after(function, (arguments, reply) -> {
            MemorySegment memory = get(arguments, buffer).asMemory();
            flip(memory.reinterpret(memory.byteSize() + 1), memory.byteSize());
            return reply;
        });
    }

    /** Spoils the first byte that a call stores. */
    Invoker garbles(String function, String buffer) {
        return after(function, (arguments, reply) -> {
            if (get(arguments, buffer).asMemory().byteSize() > 0) {
                flip(get(arguments, buffer).asMemory(), 0);
            }
            return reply;
        });
    }

    Reply call(String function, Object... namesAndValues) {
        Map<String, Value> arguments = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            arguments.put(
                    (String) namesAndValues[i],
                    namesAndValues[i + 1] instanceof Number it
                            ? number(it.longValue())
                            : (Value) namesAndValues[i + 1]);
        }
        return sound.invoke(function, arguments);
    }

    static Map<String, Value> changed(Map<String, Value> values, String path, UnaryOperator<Value> change) {
        String[] names = path.split("\\.", 2);
        Value old = values.get(names[0]);
        if (old == null || (names.length > 1 && old.isNull())) {
            return values;
        }
        Map<String, Value> changed = new HashMap<>(values);
        changed.put(
                names[0],
                names.length == 1
                        ? change.apply(old)
                        : new Value.Struct(
                                changed(old.asStruct().fields(), names[1], change),
                                old.asStruct().origin()));
        return changed;
    }

    static Value get(Map<String, Value> values, String name) {
        return values.getOrDefault(name, Value.NULL);
    }

    static Value number(long value) {
        return new Value.Int(value);
    }

    static UnaryOperator<Value> bits(LongUnaryOperator change) {
        return value -> number(change.applyAsLong(value.asLong()));
    }

    static UnaryOperator<Value> to(long value) {
        return _ -> number(value);
    }

    static UnaryOperator<Value> toNull() {
        return _ -> Value.NULL;
    }

    private static void flip(MemorySegment memory, long offset) {
        memory.set(JAVA_BYTE, offset, (byte) (memory.get(JAVA_BYTE, offset) ^ 1));
    }
}
