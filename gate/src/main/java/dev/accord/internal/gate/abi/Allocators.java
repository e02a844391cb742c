package dev.accord.internal.gate.abi;

import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Surface;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.gate.surface.Types;
import dev.accord.internal.model.CType;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out, from how functions take and give each struct, who allocates it and so depends on its size. */
final class Allocators {
    private static final Pattern RELEASER =
            Pattern.compile("(?i).*(free|release|destroy|close|put|delete|unref|dispose|fini).*");
    private static final Pattern COUNT = Pattern.compile("(?i)n|.*(count|cnt|num|nr_|^n_).*");

    /** From the least to the most that depends on the size. */
    enum Allocator {
        LIBRARY,
        /** The library gives it out, and takes it too, so a program may well have made its own. */
        EITHER,
        /** The library gives out arrays of it. */
        ARRAY,
        CALLER
    }

    private enum Use {
        MADE,
        LENT,
        SHOWN,
        READ,
        WRITTEN,
        HELD,
        LISTED
    }

    private final Types types;
    private final Tables tables;
    private final Map<String, Set<Use>> uses = new HashMap<>();
    private final Map<String, Allocator> inherited = new HashMap<>();

    Allocators(Surface surface, Tables tables) {
        types = new Types(surface);
        this.tables = tables;
        surface.all(Symbol.Routine.class).forEach(it -> function(it.name(), it.type(), it.parameters()));
        surface.all(Symbol.Variable.class).forEach(it -> value(it.type(), Use.LENT));
        surface.all(Symbol.Typedef.class).forEach(it -> callback(new CType.Pointer(it.type()), it.type()));
        for (Symbol.Aggregate aggregate : surface.all(Symbol.Aggregate.class)) {
            for (Member member : aggregate.members()) {
                if (tables.isCalled(aggregate)) {
                    types.callee(member.type()).ifPresent(it -> function(member.name(), it, List.of()));
                } else {
                    callback(member.type());
                }
            }
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Symbol.Aggregate outer : surface.all(Symbol.Aggregate.class)) {
                changed |= passOn(outer);
            }
        }
    }

    Allocator of(Symbol.Aggregate aggregate) {
        // If nothing in the API makes one, only a program can.
        return known(aggregate).orElse(Allocator.CALLER);
    }

    private Optional<Allocator> known(Symbol.Aggregate aggregate) {
        Set<Use> used = uses.getOrDefault(aggregate.name(), Set.of());
        Allocator passed = inherited.get(aggregate.name());
        boolean taken = used.contains(Use.READ) || used.contains(Use.WRITTEN);
        if (used.contains(Use.HELD)) {
            return Optional.of(Allocator.CALLER);
        }
        if (used.contains(Use.LISTED) || passed == Allocator.ARRAY) {
            return Optional.of(Allocator.ARRAY);
        }
        if (tables.isHandle(aggregate)) {
            return Optional.of(Allocator.LIBRARY);
        }
        if (used.contains(Use.MADE) || (passed != null && passed != Allocator.CALLER)) {
            return Optional.of(
                    taken || (passed != null && passed != Allocator.LIBRARY) ? Allocator.EITHER : Allocator.LIBRARY);
        }
        if (passed != null || used.contains(Use.WRITTEN) || (taken && !used.contains(Use.LENT))) {
            return Optional.of(Allocator.CALLER);
        }
        return used.isEmpty() ? Optional.empty() : Optional.of(taken ? Allocator.EITHER : Allocator.LIBRARY);
    }

    /** What a struct holds or points to is allocated as it is. */
    private boolean passOn(Symbol.Aggregate outer) {
        boolean changed = false;
        Allocator allocator = known(outer).orElse(null);
        for (Member member : outer.members()) {
            Optional<Symbol.Aggregate> inner = types.aggregate(
                            types.target(member.type()).orElse(member.type()))
                    .filter(it -> !it.equals(outer));
            if (types.core(member.type()) instanceof CType.Array array) {
                changed |= types.aggregate(array.element())
                        .map(it -> note(it, Use.LISTED))
                        .orElse(false);
            } else if (inner.isPresent() && allocator != null) {
                Allocator passed = allocator == Allocator.ARRAY
                                && types.target(member.type()).isPresent()
                        ? Allocator.LIBRARY
                        : allocator;
                boolean embeds = types.target(member.type()).isEmpty();
                if (passed == Allocator.CALLER) {
                    changed |= note(inner.get(), embeds ? Use.HELD : Use.READ);
                } else {
                    Allocator known = inherited.get(inner.get().name());
                    if (known == null || known.compareTo(passed) < 0) {
                        inherited.put(inner.get().name(), passed);
                        changed = true;
                    }
                }
            }
        }
        return changed;
    }

    private void function(String name, CType.Signature signature, List<String> names) {
        boolean counts = IntStream.range(0, names.size())
                .anyMatch(i -> COUNT.matcher(names.get(i)).matches()
                        && types.target(signature.parameters().get(i))
                                .flatMap(types::integer)
                                .isPresent());
        boolean defaults = name.toLowerCase(Locale.ROOT).contains("default");
        value(signature.result(), counts ? Use.LISTED : given(signature.result(), defaults));
        for (CType parameter : signature.parameters()) {
            CType target = types.target(parameter).orElse(null);
            if (target != null && types.target(target).isPresent()) {
                value(
                        target,
                        types.resolve(target).constant() ? Use.READ : counts ? Use.LISTED : given(target, defaults));
            } else if (target == null
                    || !RELEASER.matcher(name).matches()
                    || signature.parameters().size() > 2
                    || name.toLowerCase(Locale.ROOT).contains("put")) {
                value(parameter, target != null && types.resolve(target).constant() ? Use.READ : Use.WRITTEN);
            }
            callback(parameter);
        }
    }

    /** A program can only copy the defaults that it is shown, into a struct of its own. */
    private Use given(CType pointer, boolean defaults) {
        return !types.target(pointer).map(it -> types.resolve(it).constant()).orElse(false)
                ? Use.MADE
                : defaults ? Use.SHOWN : Use.LENT;
    }

    private void callback(CType... candidates) {
        Stream.of(candidates)
                .flatMap(it -> types.callee(it).stream())
                .forEach(it -> it.parameters().forEach(parameter -> value(parameter, Use.SHOWN)));
    }

    /** A struct itself is held by whoever has it; a pointer to one is used as stated. */
    private void value(CType type, Use pointer) {
        types.aggregate(type).ifPresent(it -> note(it, Use.HELD));
        types.target(type).flatMap(types::aggregate).ifPresent(it -> note(it, pointer));
    }

    private boolean note(Symbol.Aggregate aggregate, Use use) {
        return uses.computeIfAbsent(aggregate.name(), _ -> EnumSet.noneOf(Use.class))
                .add(use);
    }
}
