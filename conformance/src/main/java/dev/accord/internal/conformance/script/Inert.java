package dev.accord.internal.conformance.script;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Builtin;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.model.TypeRef;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Behaviour for any spec: every call succeeds, makes the handles that it should, and does nothing else. */
public final class Inert implements Invoker {
    private final Api api;
    private final AtomicLong handles = new AtomicLong();

    public Inert(Api api) {
        this.api = api;
    }

    @Override
    public Reply invoke(String name, Map<String, Value> arguments) {
        return answer(api.function(name), arguments);
    }

    /** A callback that does nothing. */
    Value callback(Callback type) {
        return new Value.Callback((_, arguments) -> answer(type.asFunction(), arguments));
    }

    private Reply answer(Function function, Map<String, Value> arguments) {
        Map<String, Value> outputs = new LinkedHashMap<>();
        for (Parameter output : api.outputs(function)) {
            Expr length = output.type().length();
            Type type = api.type(output.type());
            long count = length == null || function.returns() instanceof Returns.Count
                    ? 0
                    : new Evaluator(api, arguments).evaluate(length).asLong();
            outputs.put(
                    output.name(),
                    length == null
                            ? make(type)
                            : new Value.Items(Stream.generate(() -> make(type))
                                    .limit(count)
                                    .toList()));
        }
        if (function.returns() instanceof Returns.Plain(TypeRef type)) {
            boolean predefined = function.isAccessor() && api.type(type) instanceof Handle;
            return new Reply(
                    0,
                    predefined ? new Value.Handle(type.name().text(), function.name()) : make(api.type(type)),
                    outputs);
        }
        return new Reply(0, function.returns() instanceof Returns.Count ? new Value.Int(0) : Value.NULL, outputs);
    }

    private Value make(Type type) {
        return switch (type) {
            case Handle handle -> new Value.Handle(handle.name(), handles.incrementAndGet());
            case Struct _ -> new Value.Struct(Map.of(), new Object());
            default -> type == Builtin.STRING ? new Value.Text("") : type.isScalar() ? new Value.Int(0) : Value.NULL;
        };
    }
}
