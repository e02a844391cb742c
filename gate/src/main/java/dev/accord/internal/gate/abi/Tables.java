package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.surface.Invocation;
import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.gate.surface.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A surface's ops tables, and who calls their slots. */
final class Tables {
    /** A function or a macro that calls a slot. */
    record Caller(Symbol symbol, boolean guarded) {}

    private final Surface surface;
    private final Types types;
    private final Map<String, List<Caller>> callers = new HashMap<>();
    private final Set<String> called = new HashSet<>();

    Tables(Surface surface) {
        this.surface = surface;
        types = new Types(surface);
        for (Symbol.Routine routine : surface.all(Symbol.Routine.class)) {
            for (Invocation call : routine.calls()) {
                callers.computeIfAbsent(call.target(), _ -> new ArrayList<>()).add(new Caller(routine, call.guarded()));
                Optional.ofNullable(call.table()).ifPresent(called::add);
            }
        }
    }

    /** Whether it is mostly pointers to functions. */
    boolean isTable(Symbol.Aggregate aggregate) {
        return isCalled(aggregate)
                || aggregate.members().stream().filter(this::isSlot).count() * 2
                        > Math.max(2, aggregate.members().size());
    }

    boolean isSlot(Member member) {
        return types.callee(member.type()).isPresent();
    }

    /** Whether the headers call through it, which makes it a provider's to fill in. */
    boolean isCalled(Symbol.Aggregate aggregate) {
        return called.contains(aggregate.name());
    }

    /** Whether it points to a provider's table, itself or through its first field. */
    boolean isHandle(Symbol.Aggregate aggregate) {
        return aggregate.members().stream()
                        .anyMatch(it -> types.target(it.type())
                                .flatMap(types::aggregate)
                                .filter(this::isCalled)
                                .isPresent())
                || aggregate.members().stream()
                        .limit(1)
                        .anyMatch(it -> types.aggregate(it.type())
                                .filter(inner -> !inner.equals(aggregate) && isHandle(inner))
                                .isPresent());
    }

    /** A macro has no syntax tree, so its text decides. */
    List<Caller> callers(Symbol.Aggregate table, Member slot) {
        Pattern call = Pattern.compile("(->|\\.)\\s*" + Pattern.quote(slot.name()) + "\\s*\\)?\\s*\\(");
        return Stream.concat(
                        callers.getOrDefault(table.name() + "." + slot.name(), List.of()).stream()
                                .map(it ->
                                        new Caller(it.symbol(), it.guarded() || isOnlyCalledUnderGuard(it.symbol()))),
                        surface.all(Symbol.Macro.class).stream()
                                .filter(it -> call.matcher(it.body()).find())
                                .map(it -> new Caller(it, checksSize(it, new HashSet<>()))))
                .toList();
    }

    private boolean isOnlyCalledUnderGuard(Symbol routine) {
        List<Caller> outer = callers.getOrDefault(routine.name(), List.of());
        return !outer.isEmpty()
                && outer.stream().allMatch(Caller::guarded)
                && (PresenceChanges.isPrivate(routine)
                        || routine.name().matches(".*(__.*|_impl|_unchecked|_internal)"));
    }

    private boolean checksSize(Symbol.Macro macro, Set<String> seen) {
        return macro.body().matches(".*(->|\\.)\\s*\\w*(size|version)\\b.*")
                || Stream.of(macro.body().split("\\W+", -1))
                        .anyMatch(it -> surface.symbols().get(it) instanceof Symbol.Macro inner
                                && seen.add(it)
                                && checksSize(inner, seen));
    }
}
