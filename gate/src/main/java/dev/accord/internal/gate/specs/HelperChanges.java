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
        List<UnavailableUses.Finding> findings = ofHelpers(after);
        if (findings.isEmpty()) {
            return;
        }
        Set<String> known = UnavailableUses.find(before, before.all(Function.class)).stream()
                .map(UnavailableUses.Finding::message)
                .collect(toSet());
        for (UnavailableUses.Finding finding : findings) {
            if (finding.user().getFirst() instanceof Function helper && !known.contains(finding.message())) {
                changes.add(new Change(
                        ChangeKind.HELPER_OUT_OF_RANGE,
                        Severity.BREAKING,
                        Symbols.of(after, helper),
                        finding.message(),
                        finding.span()));
            }
        }
    }

    private static List<UnavailableUses.Finding> ofHelpers(Api api) {
        List<Function> helpers =
                api.all(Function.class).stream().filter(Function::isHelper).toList();
        return helpers.isEmpty() ? List.of() : UnavailableUses.find(api, helpers);
    }
}
