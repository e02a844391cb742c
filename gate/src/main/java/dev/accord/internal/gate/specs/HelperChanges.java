package dev.accord.internal.gate.specs;

import static java.util.stream.Collectors.toSet;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.review.UnavailableUses;
import java.util.List;
import java.util.Set;

/** A helper may use only what all of its versions have. This compares whole specs. */
final class HelperChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        if (after.all(Function.class).stream().noneMatch(Function::isHelper)) {
            return;
        }
        Set<String> known = UnavailableUses.find(before).stream()
                .map(UnavailableUses.Finding::message)
                .collect(toSet());
        for (UnavailableUses.Finding finding : UnavailableUses.find(after)) {
            if (finding.user().getFirst() instanceof Function helper
                    && helper.isHelper()
                    && !known.contains(finding.message())) {
                changes.add(new Change(
                        ChangeKind.HELPER_OUT_OF_RANGE,
                        Severity.BREAKING,
                        Symbols.of(after, helper),
                        finding.message(),
                        finding.span()));
            }
        }
    }
}
