package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.change.Trait;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Profile;
import java.util.List;
import java.util.stream.Stream;

/** What members say of each other, the values that are retired, and profiles. */
final class CapabilityChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        CNames c = new CNames(before);
        Pairs.of(before.all(Enumeration.class), after.all(Enumeration.class)).forEachKept((old, current) -> {
            Pairs.of(old.members(), current.members())
                    .forEachKept((was, is) -> new Report(changes, c.member(old, was), is.span())
                            .traits(ChangeKind.RELATION_CHANGED, relations(was), relations(is)));
            new Report(changes, Symbols.of(before, old), current.span())
                    .traits(ChangeKind.RETIREMENT_CHANGED, retired(old), retired(current));
            for (Enumeration.Member retired : old.retired()) {
                current.members().stream()
                        .filter(it -> it.value() == retired.value())
                        .filter(it -> old.member(it.name())
                                .filter(was -> was.value() == it.value())
                                .isEmpty())
                        .forEach(it -> new Report(changes, new CNames(after).member(current, it), it.span())
                                .add(
                                        ChangeKind.VALUE_REUSED,
                                        Severity.BREAKING,
                                        "it takes the value of the retired " + retired.name()));
            }
        });
        Symbols.match(
                        Profile.class,
                        "profile",
                        ChangeKind.PROFILE_ADDED,
                        ChangeKind.PROFILE_REMOVED,
                        before,
                        after,
                        changes)
                .forEachKept((old, current) -> Symbols.report(changes, after, current)
                        .traits(ChangeKind.PROFILE_CHANGED, claims(old), claims(current)));
    }

    private static Stream<Trait> relations(Enumeration.Member member) {
        return member.relations().stream().map(it -> switch (it.relation()) {
            case IMPLIES -> Trait.promise("implies " + it.other());
            case EXCLUDES -> Trait.demand("excludes " + it.other());
            case OF -> Trait.either(Severity.BREAKING, "narrows " + it.other());
            case SERIALIZES -> Trait.demand("has callers serialize each " + it.other());
        });
    }

    private static Stream<Trait> retired(Enumeration owner) {
        return owner.retired().stream()
                .map(it -> Trait.safeguard("retires " + it.name() + ", " + ValueChanges.value(owner, it)));
    }

    private static Stream<Trait> claims(Profile profile) {
        return profile.capabilities().stream().map(it -> Trait.promise("has " + it));
    }
}
