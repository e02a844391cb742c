package dev.accord.internal.gate.specs;

import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Keyword;
import java.util.ArrayList;
import java.util.List;

/** Constants, and the members of enumerations and flag sets. */
final class ValueChanges implements Comparison {
    /** A constant or a member, under a name that is unique in its API. */
    private record Named(
            String name,
            String doc,
            Span span,
            String symbol,
            String kind,
            String value,
            String role,
            List<String> sharing)
            implements Element {}

    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Pairs<Named> values = Pairs.of(values(before), values(after));
        values.removed()
                .forEach(it -> changes.add(new Change(
                        ChangeKind.VALUE_REMOVED,
                        Severity.BREAKING,
                        it.symbol(),
                        "the " + it.kind() + " was removed",
                        it.span())));
        values.added()
                .forEach(it -> changes.add(
                        it.sharing().isEmpty()
                                ? new Change(
                                        ChangeKind.VALUE_ADDED,
                                        Severity.COMPATIBLE,
                                        it.symbol(),
                                        "the " + it.kind() + " is new",
                                        it.span())
                                : new Change(
                                        ChangeKind.BIT_SHARED,
                                        Severity.BREAKING,
                                        it.symbol(),
                                        "it takes " + it.value() + ", which "
                                                + it.sharing().getFirst() + " has",
                                        it.span())));
        values.forEachKept((old, current) -> {
            if (!old.symbol().equals(current.symbol())) {
                changes.add(new Change(
                        ChangeKind.VALUE_REMOVED,
                        Severity.BREAKING,
                        old.symbol(),
                        "C now calls it " + current.symbol(),
                        current.span()));
            }
            if (!old.value().equals(current.value())) {
                changes.add(new Change(
                        ChangeKind.VALUE_CHANGED,
                        Severity.BREAKING,
                        old.symbol(),
                        "it was " + old.value() + ", and is now " + current.value(),
                        current.span()));
            }
            if (!old.role().equals(current.role())) {
                changes.add(new Change(
                        ChangeKind.ROLE_CHANGED,
                        Severity.BREAKING,
                        old.symbol(),
                        "it was negotiated as " + old.role() + ", and is now " + current.role(),
                        current.span()));
            }
        });
    }

    static String value(Enumeration owner, Enumeration.Member member) {
        return owner.isBits() && Long.bitCount(member.value()) == 1
                ? "bit " + Long.numberOfTrailingZeros(member.value())
                : Long.toString(member.value());
    }

    private static List<Named> values(Api api) {
        CNames c = new CNames(api);
        List<Named> values = new ArrayList<>();
        api.all(Constant.class)
                .forEach(it -> values.add(new Named(
                        it.name(),
                        it.doc(),
                        it.span(),
                        c.constant(it),
                        "constant",
                        it.value() + " (" + it.type() + ")",
                        "",
                        List.of())));
        for (Enumeration owner : api.all(Enumeration.class)) {
            for (Enumeration.Member member : owner.members()) {
                boolean bit = owner.isBits() && Long.bitCount(member.value()) == 1;
                values.add(new Named(
                        owner.name() + "." + member.name(),
                        member.doc(),
                        member.span(),
                        c.member(owner, member),
                        (owner.isBits() ? "flag of " : "member of ") + owner.name(),
                        value(owner, member),
                        Keyword.of(member.role() == null ? Enumeration.Role.SECONDARY : member.role()),
                        owner.members().stream()
                                .filter(it -> bit
                                        && it.value() == member.value()
                                        && !it.name().equals(member.name()))
                                .map(it -> c.member(owner, it))
                                .toList()));
            }
        }
        return values;
    }
}
