package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Rule;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Cause;
import dev.accord.internal.results.Verdict;
import java.io.IOException;
import java.util.Optional;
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
    private final Precedents precedents;
    private @Nullable LoadFailure neverLoaded;
    private boolean crashedLoading;

    /** Makes a judge with workers of its own. */
    Judge(Api api, WorkerPool pool, Manner manner, Precedents precedents) {
        this.api = api;
        this.pool = pool;
        this.crew = new Crew(pool);
        this.manner = manner;
        this.precedents = precedents;
    }

    CaseResult judge(CaseEntry entry) throws IOException {
        Optional<CaseResult> known = byPrecedent(entry);
        CaseResult result = known.isPresent() ? known.get() : inFull(entry);
        if (result.verdict() == Verdict.FAIL && !entry.rules().isEmpty() && !breaksAMust(entry)) {
            return result.with(Verdict.WARN, result.message());
        }
        return result.verdict().isFinding() || manner.keepTraces() ? result : result.withoutEvidence();
    }

    /** Where a wait of the same family has run out in full, two shorter runs that end the same way are enough. */
    private Optional<CaseResult> byPrecedent(CaseEntry entry) throws IOException {
        if (!precedents.hasTimedOut(entry) || !precedents.has(attempt(entry, manner.hurried(), isFresh(entry), true))) {
            return Optional.empty();
        }
        return Optional.of(attempt(entry, manner.hurried(), true, true)).filter(precedents::has);
    }

    private CaseResult inFull(CaseEntry entry) throws IOException {
        Crew.Health before = crew.health();
        CaseResult result = attempt(entry, manner, isFresh(entry), manner.keepTraces());
        if (result.verdict().isFinding()) {
            // Damage shows as a crash, a hang, or a step that fails where it always worked.
            boolean excusable = before == Crew.Health.DAMAGED
                    || (before == Crew.Health.SUSPECT && result.verdict() != Verdict.FAIL);
            if (excusable && result.verdict() == Verdict.BLOCKED && !precedents.has(result)) {
                crew.close();
            }
            CaseResult again = again(entry, result);
            if (again.verdict().isFinding()) {
                precedents.add(entry, again, ranOutOfTime(result));
            } else if (excusable) {
                // The first run does not count, and the next is in sound workers.
                if (crew.health() != Crew.Health.SOUND) {
                    crew.close();
                }
                return inFull(entry);
            }
            result = again.verdict().isFinding()
                    ? again
                    : result.with(
                            Verdict.FLAKY,
                            result.verdict().id() + " at first, then "
                                    + again.verdict().id() + ": " + result.message());
        }
        return result;
    }

    private boolean isFresh(CaseEntry entry) {
        return manner.fresh()
                || manner.keepTraces()
                || (entry.written() != null && entry.written().fresh());
    }

    private boolean ranOutOfTime(CaseResult result) {
        return result.millis() >= manner.scaled(World.PATIENCE).toMillis();
    }

    /** A wait that has run out in full is not waited out again, if a shorter one ends the same way. */
    private CaseResult again(CaseEntry entry, CaseResult first) throws IOException {
        if (ranOutOfTime(first)) {
            CaseResult quick = attempt(entry, manner.hurried(), true, true);
            // Only the traced run knows the call that a rank hangs in. With none, a new worker may just have been slow.
            if (first.verdict() == Verdict.HANG && quick.verdict() == Verdict.HANG) {
                return quick.message().equals(Attempt.silent(manner.hurried()))
                        ? attempt(entry, manner, true, true)
                        : quick.with(
                                Verdict.HANG,
                                quick.message().replace(Attempt.silent(manner.hurried()), Attempt.silent(manner)));
            }
            if (Cause.signature(quick).equals(Cause.signature(first))) {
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
                // A provider that has never loaded would cost every case the same wait. One crash may be a stray kill.
                neverLoaded = pool.ready().isEmpty() && (e.verdict == Verdict.HANG || crashedLoading) ? e : null;
                crashedLoading = true;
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
