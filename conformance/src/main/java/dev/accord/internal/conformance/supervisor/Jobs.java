package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.CaseResult;
import java.io.IOException;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs one API's cases, several at once, each job with a judge and workers of its own. */
final class Jobs {
    private final Api api;
    private final WorkerPool pool;
    private final Manner manner;
    private final List<CaseEntry> cases;
    private final Deque<CaseEntry> waiting = new ConcurrentLinkedDeque<>();
    private final Precedents precedents = new Precedents();

    Jobs(Api api, List<CaseEntry> cases, WorkerPool pool, Manner manner) {
        this.api = api;
        this.pool = pool;
        this.manner = manner;
        this.cases = cases;
    }

    /**
     * Returns when the cases are done, or the pool is closed.
     *
     * @param goOn takes each result, and says whether to start more cases
     */
    void run(int count, Predicate<CaseResult> goOn) {
        // Threads and processes have fixtures of their own, so each kind has an end of the queue and its own jobs.
        // The cases of one rank crash most often, and at the start the worker that is lost is not yet warm.
        // Ranks that start together serve only the cases with that many.
        cases.stream()
                .sorted(Comparator.comparingInt((CaseEntry it) -> pool.startsRanksTogether() ? it.ranks() : 0)
                        .thenComparing(it -> count > 1 && it.processes())
                        .thenComparing(it -> count > 1 && it.ranks() > 1))
                .forEach(waiting::add);
        SideBySide.run(IntStream.range(0, count)
                .<Runnable>mapToObj(job -> () -> work(job % 2 == 0 ? waiting::pollFirst : waiting::pollLast, goOn))
                .toList());
    }

    private void work(Supplier<@Nullable CaseEntry> next, Predicate<CaseResult> goOn) {
        Judge judge = new Judge(api, pool, manner, precedents);
        try {
            for (CaseEntry entry = next.get(); entry != null; entry = next.get()) {
                CaseResult result = judge.judge(entry);
                // Stopping the run kills its workers, which is not the provider's doing.
                if (pool.isClosed() || !goOn.test(result)) {
                    return;
                }
            }
        } catch (IOException | RuntimeException e) {
            if (!pool.isClosed()) {
                throw e instanceof IOException cause ? Scratch.unusable(cause) : (RuntimeException) e;
            }
        } finally {
            waiting.clear();
        }
    }
}
