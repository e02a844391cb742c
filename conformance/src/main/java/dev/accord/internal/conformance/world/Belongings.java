package dev.accord.internal.conformance.world;

import dev.accord.internal.model.Api;
import dev.accord.internal.model.Expr;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.Rule;
import dev.accord.internal.model.TypeRef;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.NotSupportedException;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
    private final Deque<Owned> newestFirst = new ArrayDeque<>();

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
     * the answers. What an older handle holds is released right after that one, and is kept until then.
     *
     * @return whether the provider released it all
     */
    synchronized boolean release(Invoker through, List<Holdings> owners) {
        List<Owned> refused = new ArrayList<>();
        List<Owned> held = new ArrayList<>();
        for (Owned owned : List.copyOf(newestFirst)) {
            if (owners.contains(owned.owner()) && newestFirst.contains(owned)) {
                if (settle(through, owned, refused)) {
                    held.removeIf(it -> settle(through, it, refused));
                } else {
                    held.add(owned);
                }
            }
        }
        owners.forEach(depleted::remove);
        return refused.isEmpty() && held.isEmpty();
    }

    /** Gives up on what some owners still have. */
    synchronized void forget(List<Holdings> owners) {
        newestFirst.removeIf(it -> owners.contains(it.owner()));
    }

    /** Asks for one release, and says whether that is the end of it. Only a held handle is sure to be whole after a refusal. */
    private boolean settle(Invoker through, Owned owned, List<Owned> refused) {
        Function releaser = owned.releaser();
        boolean held = false;
        try {
            long code = through.invoke(
                            releaser.name(),
                            Map.of(releaser.parameters().getFirst().name(), owned.value()))
                    .code();
            held = code != 0 && meansHeld(releaser, code);
            if (code != 0 && !held) {
                refused.add(owned);
            }
        } catch (NotSupportedException _) {
            // Then there is no way to release it.
        } finally {
            if (!held) {
                newestFirst.remove(owned);
            }
        }
        return !held;
    }

    private boolean meansHeld(Function releaser, long code) {
        return releaser.rules().stream()
                .anyMatch(rule -> rule.form() instanceof Rule.Refusal refusal
                        && asksIfHeld(refusal.when())
                        && api.errors().valueOf(refusal.code().text()) == code);
    }

    private static boolean asksIfHeld(Expr condition) {
        return (condition instanceof Expr.Is is && is.what().equals(Expr.Is.HELD))
                || condition.parts().stream().anyMatch(Belongings::asksIfHeld);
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
    }

    private void take(TypeRef type, Value value) {
        if (value instanceof Value.Items items) {
            items.values().forEach(item -> take(type, item));
        } else if (value instanceof Value.Handle || value instanceof Value.Struct) {
            api.releaser(api.type(type)).ifPresent(releaser -> newestFirst.push(new Owned(releaser, value, owner)));
        }
    }

    private static boolean same(Value a, Value b) {
        if (a instanceof Value.Struct one && b instanceof Value.Struct other) {
            return one.origin() != null && one.origin().equals(other.origin());
        }
        return a.equals(b);
    }
}
