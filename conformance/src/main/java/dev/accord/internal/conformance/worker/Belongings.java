package dev.accord.internal.conformance.worker;

import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.TypeRef;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/** Wraps a provider, and keeps track of the handles and structs that are still to be released. */
final class Belongings implements Invoker {
    private record Owned(Function releaser, Value value) {}

    private final Api api;
    private final Invoker provider;
    private final Deque<Owned> newestFirst = new ArrayDeque<>();

    Belongings(Api api, Invoker provider) {
        this.api = api;
        this.provider = provider;
    }

    @Override
    public Reply invoke(String name, Map<String, Value> arguments) {
        Reply reply;
        try {
            reply = provider.invoke(name, arguments);
        } catch (NotSupportedException e) {
            throw e;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw Ending.crashed(name + " threw " + e);
        }
        if (reply.code() == 0) {
            Function function = api.function(name);
            newestFirst.removeIf(it -> it.releaser().name().equals(name)
                    && arguments.values().stream().anyMatch(given -> same(given, it.value())));
            if (function.returns() instanceof Returns.Plain(TypeRef type) && !function.isAccessor()) {
                take(type, reply.result());
            }
            api.outputs(function).forEach(output -> take(output.type(), reply.output(output.name())));
        }
        return reply;
    }

    /** Releases everything, the newest first, through an invoker that leads here. No rule is judged by the answers. */
    void releaseAll(Invoker through) {
        while (!newestFirst.isEmpty()) {
            Owned owned = newestFirst.pop();
            try {
                through.invoke(
                        owned.releaser().name(),
                        Map.of(owned.releaser().parameters().getFirst().name(), owned.value()));
            } catch (NotSupportedException _) {
                // Then there is no way to release it.
            }
        }
    }

    private void take(TypeRef type, Value value) {
        if (value instanceof Value.Items items) {
            items.values().forEach(item -> take(type, item));
        } else if (value instanceof Value.Handle || value instanceof Value.Struct) {
            api.releaser(api.type(type)).ifPresent(releaser -> newestFirst.push(new Owned(releaser, value)));
        }
    }

    private static boolean same(Value a, Value b) {
        if (a instanceof Value.Struct one && b instanceof Value.Struct other) {
            return one.origin() != null && one.origin().equals(other.origin());
        }
        return a.equals(b);
    }
}
