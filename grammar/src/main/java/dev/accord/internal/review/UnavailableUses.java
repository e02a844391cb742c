package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Something refers to what was added after it, or removed before it. */
public final class UnavailableUses {
    /** One such reference, by a declaration or a part of it. */
    public record Finding(List<Element> user, Span span, String message) {}

    private UnavailableUses() {}

    static void run(Api api, Warnings warnings) {
        find(api, api.declarations())
                .forEach(it -> warnings.add(Code.UNAVAILABLE_USE, Subjects.of(it.user()), it.span(), it.message()));
    }

    /** Those of some of an API's declarations. */
    public static List<Finding> find(Api api, List<? extends Declaration> users) {
        List<Finding> findings = new ArrayList<>();
        Timeline timeline = new Timeline(api);
        // The rules that a clause implies repeat its uses, at its place.
        Set<Span> reported = new HashSet<>();
        Uses.forEach(api, users, use -> {
            Timeline.Life user = life(timeline, use.user());
            Timeline.Life used = life(timeline, use.used());
            if (!user.isEmpty() && !user.within(used).equals(user) && reported.add(use.span())) {
                String subject = Subjects.of(use.user());
                String when = used.first() > user.first()
                        ? "was added only in " + timeline.version(used.first())
                        : "was removed in " + timeline.version(used.end());
                findings.add(new Finding(
                        use.user(), use.span(), subject + " uses " + Subjects.of(use.used()) + ", which " + when));
            }
        });
        return findings;
    }

    private static Timeline.Life life(Timeline timeline, List<Element> path) {
        return timeline.of(path.getFirst()).within(timeline.of(path.getLast()));
    }
}
