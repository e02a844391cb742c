package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Returns;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A function creates a handle, and none releases it or a base of it. Predefined handles are nobody's to release. */
final class UnreleasableHandles implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        Map<String, Function> creators = new HashMap<>();
        Deque<String> open = new ArrayDeque<>();
        for (Function function : api.all(Function.class)) {
            function.clauses(Clause.Releases.class).stream()
                    .flatMap(it -> function.parameter(it.parameter().text()).stream())
                    .forEach(it -> open.add(it.type().name().text()));
            if (!function.isAccessor()) {
                api.outputs(function)
                        .forEach(it -> creators.putIfAbsent(it.type().name().text(), function));
                if (function.returns() instanceof Returns.Plain(TypeRef type)) {
                    creators.putIfAbsent(type.name().text(), function);
                }
            }
        }
        Map<String, List<Handle>> derived = api.all(Handle.class).stream()
                .collect(Collectors.groupingBy(
                        it -> it.base() == null ? "" : it.base().text()));
        Set<String> releasable = new HashSet<>();
        while (!open.isEmpty()) {
            String type = open.remove();
            if (releasable.add(type)) {
                derived.getOrDefault(type, List.of()).forEach(it -> open.add(it.name()));
            }
        }
        for (Handle handle : api.all(Handle.class)) {
            Function creator = creators.get(handle.name());
            if (creator != null && !releasable.contains(handle.name())) {
                warnings.add(
                        Code.UNRELEASABLE_HANDLE,
                        handle.name(),
                        handle.span(),
                        creator.name() + " creates " + handle.name() + ", and no function releases it");
            }
        }
    }
}
