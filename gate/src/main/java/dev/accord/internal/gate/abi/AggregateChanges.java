package dev.accord.internal.gate.abi;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Hurt;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.surface.Member;
import dev.accord.internal.gate.surface.Symbol;
import dev.accord.internal.model.CType;
import dev.accord.internal.model.Struct;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The layouts of structs, unions and ops tables. */
final class AggregateChanges {
    private final Sides sides;
    private final TypeMatch match;
    private final Tables tables;
    private final Tables oldTables;
    private final Allocators allocators;
    private final Set<String> compared = new HashSet<>();

    AggregateChanges(Sides sides) {
        this.sides = sides;
        match = new TypeMatch(sides);
        tables = new Tables(sides.after());
        oldTables = new Tables(sides.before());
        // It is the old programs whose allocations count.
        allocators = new Allocators(sides.before(), oldTables);
    }

    void compare() {
        for (Symbol symbol : sides.before().symbols().values()) {
            if (PresenceChanges.isType(symbol)) {
                CType type = new CType.Named(symbol.name());
                follow(type, type);
            }
        }
    }

    /** Compares the structs behind two types, if they are one struct under the same name or none. */
    private void follow(CType was, CType is) {
        CType old = sides.oldTypes().core(was);
        CType current = sides.newTypes().core(is);
        if (old instanceof CType.Array from && current instanceof CType.Array to) {
            follow(from.element(), to.element());
        } else if (old instanceof CType.Pointer(CType from) && current instanceof CType.Pointer(CType to)) {
            if (sides.oldTypes()
                    .aggregate(from)
                    .filter(Symbol.Aggregate::isUnnamed)
                    .isPresent()) {
                follow(from, to);
            }
        } else {
            sides.oldTypes()
                    .aggregate(old)
                    .ifPresent(from -> sides.newTypes()
                            .aggregate(current)
                            .filter(to -> (to.name().equals(from.name())
                                            || from.isUnnamed()
                                            || !from.name().contains(" ")
                                            || !to.name().contains(" "))
                                    && compared.add(from.name()))
                            .ifPresent(to -> compare(from, to)));
        }
    }

    private void compare(Symbol.Aggregate old, Symbol.Aggregate current) {
        Struct.Layout was = old.layout();
        Struct.Layout is = current.layout();
        if (was == null || is == null) {
            if (was != null) {
                sides.report(current).add(ChangeKind.TYPE_CHANGED, Severity.BREAKING, "it is now opaque", Hurt.SOURCE);
            }
            return;
        }
        sides.report(current)
                .compare(ChangeKind.TYPE_CHANGED, Severity.BREAKING, "it", "a " + old.noun(), "a " + current.noun());
        List<Member> added = new ArrayList<>(current.members().stream()
                .filter(it -> old.member(it.name()).isEmpty())
                .toList());
        old.members()
                .forEach(member -> current.member(member.name())
                        .ifPresentOrElse(it -> kept(old, member, current, it), () -> removed(member, current, added)));
        boolean shifted = moved(old, current);
        added.forEach(it -> added(old, current, it, shifted));
        if (was.size() != is.size() && !shifted && !(tables.isCalled(current) && is.size() > was.size())) {
            resized(old, current, was.size(), is.size(), added);
        }
        if (was.align() != is.align()) {
            boolean harmless = is.align() < was.align()
                    || allocators.of(old) == Allocators.Allocator.LIBRARY
                    || (was.size() != is.size() && statesSize(old));
            sides.report(current)
                    .compare(
                            ChangeKind.LAYOUT_CHANGED,
                            harmless ? Severity.RISKY : Severity.BREAKING,
                            "its alignment",
                            was.align(),
                            is.align());
        }
    }

    private void kept(Symbol.Aggregate old, Member was, Symbol.Aggregate current, Member is) {
        Report report = sides.report(current, is);
        String field = describe(current, is);
        if (was.isReserved()) {
            return;
        }
        if (is.place().deprecated() && !was.place().deprecated()) {
            report.add(ChangeKind.DEPRECATED, Severity.COMPATIBLE, field + " is deprecated");
        }
        TypeMatch.Flow flow =
                allocators.of(old) == Allocators.Allocator.LIBRARY ? TypeMatch.Flow.OUT : TypeMatch.Flow.BOTH;
        match.judge(was.type(), is.type(), flow)
                .ifPresentOrElse(
                        it -> report.add(
                                ChangeKind.FIELD_CHANGED,
                                severity(old, was, is, it),
                                field + match.describe(was.type(), is.type())),
                        () -> follow(was.type(), is.type()));
        if (was.bits() != is.bits()) {
            report.compare(
                    ChangeKind.FIELD_CHANGED,
                    is.bits() > was.bits() && was.bits() > 0 ? Severity.RISKY : Severity.BREAKING,
                    "the width of " + field,
                    width(was),
                    width(is));
        }
    }

    private Severity severity(Symbol.Aggregate owner, Member was, Member is, Severity plain) {
        CType.Signature old = sides.oldTypes().callee(was.type()).orElse(null);
        CType.Signature current = sides.newTypes().callee(is.type()).orElse(null);
        if (old != null
                && current != null
                && oldTables.isCalled(owner)
                && old.parameters().size() == current.parameters().size()
                && match.same(old.result(), current.result())) {
            // Programs call a slot, and only providers assign it.
            return IntStream.range(0, old.parameters().size())
                            .anyMatch(i -> match.judge(
                                                    old.parameters().get(i),
                                                    current.parameters().get(i),
                                                    TypeMatch.Flow.IN)
                                            .orElse(null)
                                    == Severity.BREAKING)
                    ? Severity.BREAKING
                    : Severity.RISKY;
        }
        boolean lostConst = sides.oldTypes()
                        .target(was.type())
                        .filter(it -> sides.oldTypes().resolve(it).constant())
                        .isPresent()
                && sides.newTypes()
                        .target(is.type())
                        .filter(it -> !sides.newTypes().resolve(it).constant())
                        .isPresent();
        return lostConst && allocators.of(owner) != Allocators.Allocator.LIBRARY ? Severity.BREAKING : plain;
    }

    private static String width(Member member) {
        return member.bits() == 0 ? "its type's" : member.bits() + " bits";
    }

    private void removed(Member was, Symbol.Aggregate current, List<Member> added) {
        if (was.isReserved()) {
            return;
        }
        Member heir = added.stream()
                .filter(it ->
                        it.offset() == was.offset() && it.bits() == was.bits() && match.same(was.type(), it.type()))
                .findFirst()
                .orElse(null);
        if (heir == null) {
            sides.report(current, was)
                    .add(
                            tables.isSlot(was) && tables.isTable(current)
                                    ? ChangeKind.SLOT_REMOVED
                                    : ChangeKind.FIELD_REMOVED,
                            Severity.BREAKING,
                            describe(current, was) + " was removed");
            return;
        }
        added.remove(heir);
        boolean aliased = sides.after().symbols().get(was.name()) instanceof Symbol.Macro macro
                && macro.body().equals(heir.name());
        sides.report(current, heir)
                .add(
                        ChangeKind.FIELD_RENAMED,
                        aliased ? Severity.COMPATIBLE : Severity.BREAKING,
                        describe(current, was) + " is now called " + heir.name());
    }

    private boolean moved(Symbol.Aggregate old, Symbol.Aggregate current) {
        List<Member> moved = old.members().stream()
                .filter(was -> !was.isReserved()
                        && current.member(was.name())
                                .filter(it -> it.offset() != was.offset())
                                .isPresent())
                .toList();
        if (moved.isEmpty()) {
            return false;
        }
        Member was = moved.getFirst();
        Member is = current.member(was.name()).orElseThrow();
        sides.report(current, is)
                .add(
                        tables.isTable(current) ? ChangeKind.SLOT_MOVED : ChangeKind.LAYOUT_CHANGED,
                        Severity.BREAKING,
                        describe(current, is) + " moved from " + was.where() + " to " + is.where()
                                + (moved.size() == 1 ? "" : ", and " + (moved.size() - 1) + " more moved too"));
        return true;
    }

    private void added(Symbol.Aggregate old, Symbol.Aggregate current, Member member, boolean shifted) {
        Report report = sides.report(current, member);
        String news = describe(current, member) + " is new";
        boolean slot = tables.isSlot(member) && tables.isTable(current);
        boolean overlays = current.members().stream()
                .anyMatch(it -> it.offset() == member.offset()
                        && old.member(it.name())
                                .filter(was -> !was.isReserved())
                                .isPresent());
        boolean reserved = old.members().stream()
                .filter(it -> it.offset() <= member.offset())
                .reduce((_, later) -> later)
                .filter(Member::isReserved)
                .isPresent();
        boolean inside = member.offset() < requireNonNull(old.layout()).size() * Byte.SIZE;
        if (member.isReserved()) {
            return;
        }
        if (!shifted
                && inside
                && !overlays
                && !reserved
                && !slot
                && allocators.of(old) != Allocators.Allocator.LIBRARY) {
            boolean last = current.members().stream()
                    .noneMatch(it -> it.offset() > member.offset()
                            && old.member(it.name()).isPresent());
            report.add(
                    ChangeKind.FIELD_ADDED,
                    last || allocators.of(old) != Allocators.Allocator.CALLER ? Severity.RISKY : Severity.BREAKING,
                    news + ", in padding that old programs need not clear"
                            + (last ? "" : ", and shifts initializers that name no fields"));
        } else {
            report.add(slot ? ChangeKind.SLOT_ADDED : ChangeKind.FIELD_ADDED, Severity.COMPATIBLE, news);
        }
        if (!inside && !shifted) {
            unguarded(current, member);
        }
    }

    private void unguarded(Symbol.Aggregate current, Member member) {
        if (tables.isSlot(member)) {
            tables.callers(current, member).stream()
                    .filter(it -> !it.guarded())
                    .map(Tables.Caller::symbol)
                    .distinct()
                    .forEach(it -> sides.report(it)
                            .add(
                                    ChangeKind.SLOT_UNGUARDED,
                                    Severity.BREAKING,
                                    "it calls the appended slot " + current.bareName() + "." + member.name()
                                            + " with no check that the table reaches that far"));
        }
        Pattern use = Pattern.compile("(->|\\.)\\s*" + Pattern.quote(member.name()) + "\\s*->");
        sides.newTypes()
                .target(member.type())
                .flatMap(sides.newTypes()::aggregate)
                .filter(tables::isCalled)
                .ifPresent(table -> sides.after().all(Symbol.Routine.class).stream()
                        .filter(it -> it.body() != null
                                && use.matcher(it.body()).find()
                                && it.calls().stream()
                                        .anyMatch(call -> table.name().equals(call.table())))
                        .forEach(it -> sides.report(it)
                                .add(
                                        ChangeKind.SLOT_UNGUARDED,
                                        statesSize(current) ? Severity.RISKY : Severity.BREAKING,
                                        "it calls through " + current.bareName() + "." + member.name()
                                                + ", which an older provider's object ends before")));
    }

    private void resized(Symbol.Aggregate old, Symbol.Aggregate current, long was, long is, List<Member> added) {
        Report report = added.isEmpty() ? sides.report(current) : sides.report(current, added.getFirst());
        String sizes = (current.isUnnamed() ? "an unnamed " + current.noun() + " in it" : "it")
                + (is > was ? " grew" : " shrank") + " from " + was + " to " + is + " bytes";
        Allocators.Allocator allocator = allocators.of(old);
        if (is < was) {
            report.add(
                    ChangeKind.LAYOUT_CHANGED,
                    allocator == Allocators.Allocator.LIBRARY ? Severity.RISKY : Severity.BREAKING,
                    sizes);
        } else if (!old.members().isEmpty()
                && sides.oldTypes().core(old.members().getLast().type()) instanceof CType.Array array
                && array.length() < 0) {
            report.add(ChangeKind.LAYOUT_CHANGED, Severity.BREAKING, sizes);
        } else if (statesSize(old) && allocator != Allocators.Allocator.ARRAY) {
            report.add(ChangeKind.STRUCT_GROWN, Severity.COMPATIBLE, sizes + ", and states its size");
        } else {
            switch (allocator) {
                case LIBRARY ->
                    report.add(
                            ChangeKind.STRUCT_GROWN,
                            Severity.COMPATIBLE,
                            sizes + ", and only the library allocates it");
                case EITHER ->
                    report.add(
                            ChangeKind.STRUCT_GROWN,
                            Severity.RISKY,
                            sizes
                                    + "; the library allocates it, but also takes it from programs, which may have made their own",
                            Hurt.BINARY,
                            Hurt.OLD_PROVIDER);
                case ARRAY ->
                    report.add(ChangeKind.STRUCT_GROWN, Severity.BREAKING, sizes + ", and programs index arrays of it");
                case CALLER ->
                    report.add(
                            ChangeKind.STRUCT_GROWN,
                            isPassedWithSize(old) ? Severity.RISKY : Severity.BREAKING,
                            sizes
                                    + (isPassedWithSize(old)
                                            ? "; callers allocate it, and seem to pass its size"
                                            : ", and callers allocate it without stating its size"));
            }
        }
    }

    private boolean statesSize(Symbol.Aggregate aggregate) {
        return aggregate.members().stream().anyMatch(Member::holdsSize)
                || (oldTables.isTable(aggregate)
                        && aggregate.members().getFirst().name().matches("(?i).*(size|version)"));
    }

    /** Whether each function that takes a pointer to it also takes a size that is named after that parameter. */
    private boolean isPassedWithSize(Symbol.Aggregate aggregate) {
        List<Boolean> sized = new ArrayList<>();
        for (Symbol.Routine routine : sides.before().all(Symbol.Routine.class)) {
            List<String> names = routine.parameters();
            for (int i = 0; i < names.size(); i++) {
                if (sides.oldTypes()
                        .target(routine.type().parameters().get(i))
                        .flatMap(sides.oldTypes()::aggregate)
                        .filter(aggregate::equals)
                        .isPresent()) {
                    String own = "(?i)(" + Pattern.quote(names.get(i)) + "|struct)_?(size|len|sz)";
                    sized.add(names.stream().anyMatch(it -> it.matches(own))
                            || (i + 2 == names.size() && names.getLast().equals("size")));
                }
            }
        }
        return !sized.isEmpty() && !sized.contains(false);
    }

    private String describe(Symbol.Aggregate owner, Member member) {
        return (tables.isSlot(member) && tables.isTable(owner) ? "the slot " : "the field ") + member.name();
    }
}
