package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.abi.SurfaceDiff;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.SpecSurface;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Struct;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compares the fields of two structs or unions. */
final class Fields {
    private final Api before;
    private @Nullable Predicate<String> callersAllocate;

    Fields(Api before) {
        this.before = before;
    }

    void compare(Struct was, Struct is, Report struct) {
        Pairs<Struct.Field> fields = Pairs.of(was.fields(), is.fields());
        fields.removed()
                .forEach(it -> at(it, struct)
                        .add(ChangeKind.FIELD_REMOVED, Severity.BREAKING, "the field " + it.name() + " was removed"));
        fields.added().forEach(it -> added(was, is, it, at(it, struct)));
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

    /** This takes a look at the whole API, so it waits until a struct has grown. */
    private boolean callersAllocate(Struct struct) {
        if (callersAllocate == null) {
            callersAllocate = SurfaceDiff.callersAllocate(new SpecSurface(before).surface());
        }
        return callersAllocate.test(new CNames(before).type(struct));
    }

    private void added(Struct was, Struct is, Struct.Field field, Report report) {
        String news = "the field " + field.name() + " is new";
        // A spec need not list every field, so one with no `since` may have been in the headers all along.
        if (field.since() == null || is.union() || before.settings().javaOnly()) {
            report.add(
                    ChangeKind.FIELD_ADDED,
                    before.settings().javaOnly() ? Severity.COMPATIBLE : Severity.RISKY,
                    news + "; if it moves another or grows a struct that callers allocate, old programs break");
        } else if (is.fields().stream()
                .dropWhile(it -> !it.equals(field))
                .anyMatch(it -> was.field(it.name()).isPresent())) {
            report.add(ChangeKind.LAYOUT_CHANGED, Severity.BREAKING, news + ", and moves those after it");
        } else if (was.fields().stream().anyMatch(Struct.Field::holdsSize)) {
            report.add(ChangeKind.FIELD_ADDED, Severity.COMPATIBLE, news + ", and the struct states its size");
        } else if (callersAllocate(was)) {
            report.add(
                    ChangeKind.STRUCT_GROWN,
                    Severity.BREAKING,
                    news + ", and callers allocate the struct without stating its size");
        } else {
            report.add(
                    ChangeKind.STRUCT_GROWN,
                    Severity.RISKY,
                    news + "; the library allocates the struct, but programs may have made their own");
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
