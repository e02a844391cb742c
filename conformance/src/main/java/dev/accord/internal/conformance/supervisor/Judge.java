package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Rule;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Gives a case its verdict. A verdict is an accusation, so a finding counts only if new workers find it again. */
final class Judge {
    private final Api api;
    private final WorkerPool pool;
    private final RunRequest request;
    private WorkerPool.@Nullable LoadFailure neverLoaded;

    Judge(Api api, WorkerPool pool, RunRequest request) {
        this.api = api;
        this.pool = pool;
        this.request = request;
    }

    CaseResult judge(CaseEntry entry) throws IOException {
        CaseResult result = attempt(
                entry,
                request.keepTraces()
                        || (entry.written() != null && entry.written().fresh()));
        if (result.verdict().isFinding()) {
            CaseResult again = attempt(entry, true);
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
        return result.verdict().isFinding() || request.keepTraces() ? result : result.withoutEvidence();
    }

    private boolean breaksAMust(CaseEntry entry) {
        return api.rules().values().stream()
                .anyMatch(rule ->
                        rule.strength() == Rule.Strength.MUST && entry.rules().contains(api.idOf(rule)));
    }

    private CaseResult attempt(CaseEntry entry, boolean fresh) throws IOException {
        WorkerPool.LoadFailure failure = neverLoaded;
        if (failure == null) {
            try {
                return new Attempt(api, entry, pool, request).run(fresh);
            } catch (WorkerPool.LoadFailure e) {
                pool.retire();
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
