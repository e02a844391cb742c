package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Rule;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Cause;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives one case after another its verdict. A verdict is an accusation, so a finding counts only if a second run on
 * fresh fixtures finds it too. A worker takes as long to start as a hundred cases take to run, so it is replaced only
 * where an earlier finding may be to blame.
 */
final class Judge {
    private final Api api;
    private final WorkerPool pool;
    private final Crew crew;
    private final Manner manner;
    private final Set<String> confirmed;
    private @Nullable LoadFailure neverLoaded;

    /**
     * Makes a judge with workers of its own.
     *
     * @param confirmed the signatures of the causes that have been found twice, which all judges of a run share
     */
    Judge(Api api, WorkerPool pool, Manner manner, Set<String> confirmed) {
        this.api = api;
        this.pool = pool;
        this.crew = new Crew(pool);
        this.manner = manner;
        this.confirmed = confirmed;
    }

    CaseResult judge(CaseEntry entry) throws IOException {
        Crew.Health before = crew.health();
        boolean fresh = manner.fresh()
                || manner.keepTraces()
                || (entry.written() != null && entry.written().fresh());
        CaseResult result = attempt(entry, manner, fresh, manner.keepTraces());
        if (result.verdict().isFinding()) {
            // Damage shows as a crash, a hang, or a step that fails where it always worked.
            boolean excusable = before == Crew.Health.DAMAGED
                    || (before == Crew.Health.SUSPECT && result.verdict() != Verdict.FAIL);
            if (excusable && result.verdict() == Verdict.BLOCKED && !confirmed.contains(Cause.signature(result))) {
                crew.close();
            }
            CaseResult again = again(entry, result);
            if (again.verdict().isFinding()) {
                confirmed.add(Cause.signature(again));
            } else if (excusable) {
                // The first run does not count, and the next is in sound workers.
                if (crew.health() != Crew.Health.SOUND) {
                    crew.close();
                }
                return judge(entry);
            }
            result = again.verdict().isFinding()
                    ? again
                    : result.with(
                            Verdict.FLAKY,
                            result.verdict().id() + " at first, then "
                                    + again.verdict().id() + ": " + result.message());
        }
        if (result.verdict() == Verdict.FAIL && !entry.rules().isEmpty() && !breaksAMust(entry)) {
            return result.with(Verdict.WARN, result.message());
        }
        return result.verdict().isFinding() || manner.keepTraces() ? result : result.withoutEvidence();
    }

    /** A wait that has run out in full, for a cause that has been found twice before, is not waited out again. */
    private CaseResult again(CaseEntry entry, CaseResult first) throws IOException {
        String cause = Cause.signature(first);
        if (first.verdict() == Verdict.FAIL
                && confirmed.contains(cause)
                && first.millis() >= manner.scaled(World.PATIENCE).toMillis()) {
            CaseResult quick = attempt(entry, manner.hurried(), true, true);
            if (Cause.signature(quick).equals(cause)) {
                return quick;
            }
        }
        return attempt(entry, manner, true, true);
    }

    private boolean breaksAMust(CaseEntry entry) {
        return api.rules().values().stream()
                .anyMatch(rule ->
                        rule.strength() == Rule.Strength.MUST && entry.rules().contains(api.idOf(rule)));
    }

    private CaseResult attempt(CaseEntry entry, Manner pace, boolean fresh, boolean traced) throws IOException {
        LoadFailure failure = neverLoaded;
        if (failure == null) {
            try {
                return new Attempt(api, entry, crew, pace).run(fresh, traced);
            } catch (LoadFailure e) {
                crew.close();
                failure = e;
                // A provider that has never loaded would cost every case the same wait.
                neverLoaded = pool.ready().isEmpty() ? e : null;
            }
        }
        return new CaseResult(
                entry.id(),
                entry.rules(),
                entry.questions(),
                failure.verdict,
                String.valueOf(failure.getMessage()),
                0,
                0,
                null,
                failure.output);
    }
}
