package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Struct;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A handle's base and parent are handles, neither leads back to it, and its creators supply what it keeps. */
final class HandleCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        for (Handle handle : api.all(Handle.class)) {
            chain(api, handle, Handle::base, "base", findings);
            chain(api, handle, Handle::parent, "parent", findings);
            handle.keeps().forEach(kept -> findings.type(kept.type().name()));
        }
        for (Function function : api.all(Function.class)) {
            for (Parameter output : api.outputs(function)) {
                if (api.types().get(output.type().name().text()) instanceof Handle handle) {
                    handle.keeps().forEach(kept -> supplied(function, handle, kept, findings));
                }
            }
        }
    }

    /** A step from one handle to another. */
    private interface Link {
        @Nullable
        Name of(Handle handle);
    }

    private static void chain(Api api, Handle start, Link link, String what, Findings findings) {
        Name first = link.of(start);
        if (first == null || findings.type(first, Handle.class, "a handle").isEmpty()) {
            return;
        }
        Set<String> seen = new HashSet<>();
        Name next = first;
        while (next != null && seen.add(next.text()) && api.types().get(next.text()) instanceof Handle handle) {
            next = link.of(handle);
        }
        if (seen.contains(start.name())) {
            findings.add(first.span(), Code.CYCLE, start.name() + " is its own " + what);
        }
    }

    private static void supplied(Function function, Handle handle, Struct.Field kept, Findings findings) {
        if (function.parameter(kept.name())
                .filter(it -> it.type().name().text().equals(kept.type().name().text()))
                .isEmpty()) {
            findings.add(
                    function.span(),
                    Code.BAD_PARAMETER,
                    function.name() + " creates a handle that keeps " + kept.name() + ", but has no such parameter",
                    handle.name() + " wants " + kept.name() + ": " + kept.type());
        }
    }
}
