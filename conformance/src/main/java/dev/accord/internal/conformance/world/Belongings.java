package dev.accord.internal.conformance.world;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.TypeRef;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Wraps a provider, and keeps track of the handles and structs that are still to be released. */
public final class Belongings implements Invoker {
    private record Owned(
            Function releaser, Value value, @Nullable Holdings owner) {}

    private final Api api;
    private final Invoker provider;
    private final List<Owned> newestFirst = new ArrayList<>();

    /** The owners that a call has released something of. */
    private final Set<Holdings> depleted = new HashSet<>();

    private @Nullable Holdings owner;

    public Belongings(Api api, Invoker provider) {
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
            note(api.function(name), arguments, reply);
        }
        return reply;
    }

    /** Says whose the things are that are made from now on. */
    synchronized void assignTo(Holdings next) {
        owner = next;
    }

    /** Whether all that an owner has made is still there. */
    synchronized boolean isWhole(Holdings holdings) {
        return !depleted.contains(holdings);
    }

    /**
     * Releases all that some owners have, the newest first, through an invoker that leads here. No rule is judged by
     * the answers. None is asked for twice, since real providers destroy part of what they refuse to release.
     *
     * @return whether the provider released it all
     */
    synchronized boolean release(Invoker through, List<Holdings> owners) {
        boolean released = true;
        for (Owned owned : List.copyOf(newestFirst)) {
            if (owners.contains(owned.owner()) && newestFirst.remove(owned)) {
                try {
                    released &= through.invoke(
                                            owned.releaser().name(),
                                            Map.of(
                                                    owned.releaser()
                                                            .parameters()
                                                            .getFirst()
                                                            .name(),
                                                    owned.value()))
                                    .code()
                            == 0;
                } catch (NotSupportedException _) {
                    // Then there is no way to release it.
                }
            }
        }
        owners.forEach(depleted::remove);
        return released;
    }

    private synchronized void note(Function function, Map<String, Value> arguments, Reply reply) {
        for (Iterator<Owned> all = newestFirst.iterator(); all.hasNext(); ) {
            Owned owned = all.next();
            if (owned.releaser().name().equals(function.name())
                    && arguments.values().stream().anyMatch(given -> same(given, owned.value()))) {
                all.remove();
                Optional.ofNullable(owned.owner()).ifPresent(depleted::add);
            }
        }
        if (function.returns() instanceof Returns.Plain(TypeRef type) && !function.isAccessor()) {
            take(type, reply.result());
        }
        api.outputs(function).forEach(output -> take(output.type(), reply.output(output.name())));
        function.clauses(Clause.Binds.class)
                .forEach(it -> putBehind(
                        arguments.get(it.held().text()),
                        arguments.get(it.holder().text())));
    }

    /** A handle that an older one holds counts as older still, so that it is free when its turn comes. */
    private void putBehind(@Nullable Value held, @Nullable Value holder) {
        List<Value> values = newestFirst.stream().map(Owned::value).toList();
        int from = values.indexOf(held);
        int to = values.indexOf(holder);
        if (from >= 0 && from < to) {
            newestFirst.add(to, newestFirst.remove(from));
        }
    }

    private void take(TypeRef type, Value value) {
        if (value instanceof Value.Items items) {
            items.values().forEach(item -> take(type, item));
        } else if (value instanceof Value.Handle || value instanceof Value.Struct) {
            api.releaser(api.type(type)).ifPresent(releaser -> newestFirst.addFirst(new Owned(releaser, value, owner)));
        }
    }

    private static boolean same(Value a, Value b) {
        if (a instanceof Value.Struct one && b instanceof Value.Struct other) {
            return one.origin() != null && one.origin().equals(other.origin());
        }
        return a.equals(b);
    }
}
