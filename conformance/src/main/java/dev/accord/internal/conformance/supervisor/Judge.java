package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.catalog.CaseEntry;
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
 * fresh fixtures finds it too: in new workers, unless new workers have already shown that cause.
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
     * @param confirmed the signatures of the causes that new workers have shown, which all judges of a run share
     */
    Judge(Api api, WorkerPool pool, Manner manner, Set<String> confirmed) {
        this.api = api;
        this.pool = pool;
        this.crew = new Crew(pool);
        this.manner = manner;
        this.confirmed = confirmed;
    }

    CaseResult judge(CaseEntry entry) throws IOException {
        boolean suspect = crew.isSuspect();
        boolean fresh = manner.fresh()
                || manner.keepTraces()
                || (entry.written() != null && entry.written().fresh());
        CaseResult result = attempt(entry, crew, fresh, manner.keepTraces());
        if (result.verdict().isFinding()) {
            CaseResult again = again(entry, result);
            if (!again.verdict().isFinding()
                    && suspect
                    && (result.verdict() == Verdict.CRASH || result.verdict() == Verdict.HANG)) {
                // An earlier finding may have damaged those workers, so that run does not count.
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

    private CaseResult again(CaseEntry entry, CaseResult first) throws IOException {
        CaseResult again;
        if (crew.isEmpty() || confirmed.contains(Cause.signature(first))) {
            again = attempt(entry, crew, true, true);
        } else {
            try (Crew untouched = new Crew(pool)) {
                again = attempt(entry, untouched, true, true);
            }
        }
        confirmed.add(Cause.signature(again));
        return again;
    }

    private boolean breaksAMust(CaseEntry entry) {
        return api.rules().values().stream()
                .anyMatch(rule ->
                        rule.strength() == Rule.Strength.MUST && entry.rules().contains(api.idOf(rule)));
    }

    private CaseResult attempt(CaseEntry entry, Crew workers, boolean fresh, boolean traced) throws IOException {
        LoadFailure failure = neverLoaded;
        if (failure == null) {
            try {
                return new Attempt(api, entry, workers, manner).run(fresh, traced);
            } catch (LoadFailure e) {
                workers.close();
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
