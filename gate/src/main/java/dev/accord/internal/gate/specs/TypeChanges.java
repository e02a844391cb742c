package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.change.Trait;
import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.JavaType;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Types: their presence, what they are, and what handles and callbacks say. */
final class TypeChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Fields fields = new Fields(before);
        Symbols.match(
                        DeclaredType.class,
                        "type",
                        ChangeKind.TYPE_ADDED,
                        ChangeKind.TYPE_REMOVED,
                        before,
                        after,
                        changes)
                .forEachKept((old, current) -> {
                    Report report = new Report(changes, Symbols.of(before, old), current.span());
                    report.compare(
                            ChangeKind.TYPE_CHANGED,
                            Severity.BREAKING,
                            "it",
                            essence(before, old),
                            essence(after, current));
                    if (old.getClass() == current.getClass()) {
                        report.traits(ChangeKind.TYPE_CHANGED, traits(old), traits(current));
                    }
                    if (old instanceof Struct was && current instanceof Struct is) {
                        fields.compare(was, is, report);
                    } else if (old instanceof Callback was && current instanceof Callback is) {
                        Signatures.compare(was.asFunction(), is.asFunction(), report);
                    }
                });
    }

    /** What a type is, apart from its members. */
    private static String essence(Api api, DeclaredType type) {
        String kind = switch (type) {
            case Alias alias -> "an alias of " + alias.carrier();
            case Enumeration it -> (it.negated() ? "negated " : "") + Keyword.of(it.kind()) + " of " + it.carrier();
            case Struct struct ->
                (struct.union() ? "a union" : "a struct") + " that the "
                        + (struct.ownership() == null ? "caller" : "library") + " allocates";
            case Handle handle ->
                "a handle" + (handle.typeParameters().isEmpty() ? "" : " of " + handle.typeParameters())
                        + (handle.base() == null ? "" : " based on " + handle.base())
                        + (handle.parent() == null ? "" : " in " + handle.parent());
            case DeviceHandle handle -> "a device handle of " + handle.storage() + " bytes";
            case Callback _ -> "a callback";
            case JavaType it -> "Java's " + it.spelling();
            case Generic it -> it.choices().isEmpty() ? "a generic for any type" : "a generic for some types";
        };
        return api.settings().javaOnly() ? kind : kind + " (" + new CNames(api).type(type) + ")";
    }

    private static Stream<Trait> traits(DeclaredType type) {
        return switch (type) {
            case Alias it ->
                it.opaque() ? Stream.of(Trait.demand("leaves its values to the provider")) : Stream.empty();
            case Generic it -> it.choices().stream().map(choice -> Trait.promise("stands for " + choice));
            case Struct it ->
                Stream.concat(
                        Stream.ofNullable(it.initializer()).map(name -> Trait.offer("has the initializer " + name)),
                        Optional.ofNullable(it.ownership()).stream()
                                .map(by -> Trait.promise(
                                        "comes from " + by.allocator() + " and goes to " + by.releaser())));
            case Handle it -> handle(it);
            case Enumeration _, DeviceHandle _, Callback _, JavaType _ -> Stream.empty();
        };
    }

    private static Stream<Trait> handle(Handle handle) {
        List<Trait> traits = new ArrayList<>();
        handle.states().forEach(state -> traits.add(Trait.promise("has the state " + state)));
        handle.states().stream().limit(1).forEach(state -> traits.add(Trait.promise("starts as " + state)));
        for (int i = 0; i < handle.ops().size(); i++) {
            Handle.Ops ops = handle.ops().get(i);
            // A new pointer moves the fields of whatever is based on the handle.
            traits.add(Trait.either(
                    Severity.BREAKING, "has " + ops.field() + ": " + ops.table() + " as table " + (i + 1)));
        }
        handle.keeps()
                .forEach(it -> traits.add(Trait.either(Severity.COMPATIBLE, "keeps " + it.name() + ": " + it.type())));
        handle.interfaces().forEach(it -> traits.add(Trait.offer("implements " + it)));
        handle.grants().forEach(it -> traits.add(Trait.either(Severity.RISKY, "takes its capabilities from " + it)));
        Stream.ofNullable(handle.threading())
                .forEach(it -> traits.add(Trait.either(Severity.RISKY, "takes its threading model from " + it)));
        return traits.stream();
    }
}
