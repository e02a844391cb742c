package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Cycles;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Parameter;
import dev.accord.internal.model.Struct;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A handle's base and parent are handles, neither leads back to it, and its creators supply what it keeps. */
final class HandleCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        api.all(Handle.class)
                .forEach(handle ->
                        handle.fields().forEach(it -> findings.type(it.type().name())));
        chains(api, Handle::base, "base", findings);
        chains(api, Handle::parent, "parent", findings);
        for (Handle handle : api.all(Handle.class)) {
            handle.keeps().forEach(kept -> findings.type(kept.type().name()));
        }
        for (Function function : api.all(Function.class)) {
            for (Parameter output : api.outputs(function)) {
                if (api.types().get(output.type().name().text()) instanceof Handle handle) {
                    handle.keeps().forEach(kept -> supplied(api, function, handle, kept, findings));
                }
            }
        }
    }

    /** A step from one handle to another. */
    private interface Link {
        @Nullable
        Name of(Handle handle);
    }

    private static void chains(Api api, Link link, String what, Findings findings) {
        Cycles<String> cycles = new Cycles<>(
                api.types().keySet(),
                name -> api.types().get(name) instanceof Handle handle
                        ? Optional.ofNullable(link.of(handle)).stream()
                                .map(Name::text)
                                .toList()
                        : List.of());
        for (Handle handle : api.all(Handle.class)) {
            Name next = link.of(handle);
            if (next != null
                    && findings.type(next, Handle.class, "a handle").isPresent()
                    && cycles.through(handle.name(), next.text())) {
                findings.add(next.span(), Code.CYCLE, handle.name() + " is its own " + what);
            }
        }
    }

    /** What a new handle keeps is a parameter of the call, or is kept by a handle that the call takes. */
    private static void supplied(Api api, Function function, Handle handle, Struct.Field kept, Findings findings) {
        String type = kept.type().name().text();
        boolean inherited = function.parameters().stream()
                .filter(it -> it.direction() == Parameter.Direction.IN)
                .flatMap(it -> api.types().get(it.type().name().text()) instanceof Handle given
                        ? given.keeps().stream()
                        : Stream.empty())
                .anyMatch(it ->
                        it.name().equals(kept.name()) && it.type().name().text().equals(type));
        if (!inherited
                && function.parameter(kept.name())
                        .filter(it -> it.type().name().text().equals(type))
                        .isEmpty()) {
            findings.add(
                    function.span(),
                    Code.BAD_PARAMETER,
                    function.name() + " creates a handle that keeps " + kept.name() + ", but has no such parameter",
                    handle.name() + " wants " + kept.name() + ": " + kept.type());
        }
    }
}
