package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.model.Api;
import java.util.List;

/** Runs every review over an API. */
public final class Reviewer {
    private static final List<Review> REVIEWS = List.of(
            new SharedBits(),
            new RetiredBits(),
            new DeadRules(),
            new ContradictoryRules(),
            new HostOnlyTypes(),
            new SilentTimeouts(),
            new UnguardedSlots(),
            UnavailableUses::run,
            new DeadLinks());

    /** These warn that something is missing, and it may only be misspelt while there are errors. */
    private static final List<Review> OF_ABSENCE = List.of(new UnreachableStates(), new UnreleasableHandles());

    private Reviewer() {}

    /** Adds the errors that a review would, and no warnings. */
    public static void checkAcknowledgements(Api api, List<Diagnostic> found) {
        var _ = new Warnings(api, found);
    }

    /** Adds the warnings that are not acknowledged to {@code found}, which holds the API's errors. */
    public static void review(Api api, List<Diagnostic> found) {
        boolean whole = found.stream().noneMatch(Diagnostic::isError);
        Warnings warnings = new Warnings(api, found);
        REVIEWS.forEach(review -> review.run(api, warnings));
        if (whole) {
            OF_ABSENCE.forEach(review -> review.run(api, warnings));
            warnings.reportUnused();
        }
    }
}
