package dev.accord.internal.gate;

import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Struct;
import java.util.List;

/** Types: their presence, what they are, and the fields of structs. */
final class TypeChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Pairs<DeclaredType> types = Pairs.of(before.all(DeclaredType.class), after.all(DeclaredType.class));
        types.removed()
                .forEach(it -> changes.add(new Change(
                        ChangeKind.TYPE_REMOVED,
                        Severity.BREAKING,
                        symbol(before, it),
                        "the type was removed",
                        it.span())));
        types.added()
                .forEach(it -> changes.add(new Change(
                        ChangeKind.TYPE_ADDED, Severity.COMPATIBLE, symbol(after, it), "the type is new", it.span())));
        types.forEachKept((old, current) -> {
            String symbol = symbol(before, old);
            if (!essence(before, old).equals(essence(after, current))) {
                changes.add(new Change(
                        ChangeKind.TYPE_CHANGED,
                        Severity.BREAKING,
                        symbol,
                        "it was " + essence(before, old) + ", and is now " + essence(after, current),
                        current.span()));
            } else if (old instanceof Struct was && current instanceof Struct is) {
                fields(symbol, was, is, changes);
            } else if (old instanceof Handle was && current instanceof Handle is) {
                was.states().stream()
                        .filter(state -> !is.hasState(state.text()))
                        .forEach(state -> changes.add(new Change(
                                ChangeKind.TYPE_CHANGED,
                                Severity.BREAKING,
                                symbol,
                                "it no longer has the state " + state,
                                is.span())));
            }
        });
    }

    private static void fields(String struct, Struct was, Struct is, List<Change> changes) {
        Pairs<Struct.Field> fields = Pairs.of(was.fields(), is.fields());
        fields.removed()
                .forEach(it -> changes.add(new Change(
                        ChangeKind.FIELD_REMOVED,
                        Severity.BREAKING,
                        struct,
                        "the field " + it.name() + " was removed",
                        it.span())));
        // A spec need not list every field, so a new one may have been in the headers all along.
        fields.added()
                .forEach(it -> changes.add(new Change(
                        ChangeKind.FIELD_ADDED,
                        Severity.RISKY,
                        struct,
                        "the field " + it.name()
                                + " is new; if it moves another or grows a struct that callers allocate, old programs break",
                        it.span())));
        fields.forEachKept((old, current) -> {
            if (!old.type().toString().equals(current.type().toString())) {
                changes.add(new Change(
                        ChangeKind.FIELD_CHANGED,
                        Severity.BREAKING,
                        struct,
                        "the field " + old.name() + " was " + old.type() + ", and is now " + current.type(),
                        current.span()));
            }
        });
        List<Struct.Field> inOldOrder =
                fields.kept().stream().map(Pairs.Kept::after).toList();
        if (!inOldOrder.equals(is.fields().stream().filter(inOldOrder::contains).toList())) {
            changes.add(new Change(
                    ChangeKind.FIELD_CHANGED, Severity.BREAKING, struct, "its fields are in another order", is.span()));
        }
    }

    /** What a type is, apart from its members. */
    private static String essence(Api api, DeclaredType type) {
        String kind = switch (type) {
            case Callback _ -> "a callback";
            case Generic _ -> "a generic";
            case Alias alias -> "an alias of " + alias.carrier();
            case Enumeration it -> (it.negated() ? "negated " : "") + Keyword.of(it.kind()) + " of " + it.carrier();
            case Struct struct ->
                "a struct that the " + (struct.ownership() == null ? "caller" : "library") + " allocates";
            case Handle handle ->
                "a handle" + (handle.base() == null ? "" : " based on " + handle.base())
                        + (handle.parent() == null ? "" : " in " + handle.parent());
            case DeviceHandle handle -> "a device handle of " + handle.storage() + " bytes";
        };
        return kind + " (" + new CNames(api).type(type) + ")";
    }

    private static String symbol(Api api, DeclaredType type) {
        boolean unnamedInC = type.cName() == null && type.carrier() != null;
        return unnamedInC ? type.name() : new CNames(api).type(type).replaceAll("^(struct|enum) | ?\\*$", "");
    }
}
