package dev.accord.internal.gate;

import dev.accord.internal.model.Struct;
import java.util.List;
import java.util.Objects;

/** Compares the fields of two structs or unions. */
final class Fields {
    private Fields() {}

    static void compare(Struct was, Struct is, Report struct) {
        Pairs<Struct.Field> fields = Pairs.of(was.fields(), is.fields());
        fields.removed()
                .forEach(it -> at(it, struct)
                        .add(ChangeKind.FIELD_REMOVED, Severity.BREAKING, "the field " + it.name() + " was removed"));
        // A spec need not list every field, so a new one may have been in the headers all along.
        fields.added()
                .forEach(
                        it -> at(it, struct)
                                .add(
                                        ChangeKind.FIELD_ADDED,
                                        Severity.RISKY,
                                        "the field " + it.name()
                                                + " is new; if it moves another or grows a struct that callers allocate, old programs break"));
        fields.forEachKept((old, current) -> {
            Report field = at(current, struct);
            field.compare(
                    ChangeKind.FIELD_CHANGED, Severity.BREAKING, "the field " + old.name(), type(old), type(current));
            field.compare(
                    ChangeKind.FIELD_CHANGED,
                    Severity.RISKY,
                    "the initial value of " + old.name(),
                    initial(old),
                    initial(current));
        });
        List<Struct.Field> inOldOrder =
                fields.kept().stream().map(Pairs.Kept::after).toList();
        if (!inOldOrder.equals(is.fields().stream().filter(inOldOrder::contains).toList())) {
            // A union's order shows only in which field an initializer without names sets.
            struct.add(
                    ChangeKind.FIELD_CHANGED,
                    is.union() ? Severity.RISKY : Severity.BREAKING,
                    "its fields are in another order");
        }
    }

    private static Report at(Struct.Field field, Report struct) {
        return new Report(struct.changes(), struct.symbol(), field.span());
    }

    private static String type(Struct.Field field) {
        return field.type() + (field.bits() == 0 ? "" : " bits " + field.bits());
    }

    private static String initial(Struct.Field field) {
        return field.holdsSize() ? "sizeof" : Objects.toString(field.initial(), "0");
    }
}
