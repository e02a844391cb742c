package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.files.OnExit;
import dev.accord.internal.model.Api;
import dev.accord.internal.results.Baseline;
import dev.accord.internal.results.CaseResult;
import dev.accord.internal.results.Results;
import dev.accord.internal.results.Waivers;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the cases that a request selects. */
public final class Supervisor {
    private final RunRequest request;
    private final Waivers waivers;
    private final @Nullable Baseline baseline;
    private final Plan plan;
    private final Map<String, CaseResult> results = new HashMap<>();
    private final Results.Subject unloaded;
    private final Map<String, Results.Subject> subjects = new HashMap<>();
    private @Nullable String device;
    private boolean stopped;

    /**
     * Works out what to run.
     *
     * @throws BadInputException if the request makes no sense, or selects nothing
     */
    public Supervisor(RunRequest request, Waivers waivers, @Nullable Baseline baseline) {
        this.request = request;
        this.waivers = waivers;
        this.baseline = baseline;
        this.plan = new Plan(request);
        this.unloaded = new Results.Subject(request.target().provider(), "", null, null, null);
        if (request.api() == null) {
            waivers.check(unloaded.name(), plan.known);
        }
    }

    public List<CaseEntry> cases() {
        return plan.cases();
    }

    /**
     * Runs them, and tells the listener of each result. When the JVM is told to end, it gives the results so far.
     *
     * @throws UnavailableException if the provider, the device or a tool is missing
     */
    public Results run(Consumer<CaseResult> listener) {
        try (Scratch scratch = new Scratch()) {
            List<Runnable> parts = plan.selected.entrySet().stream()
                    .<Runnable>map(part -> () -> run(part.getKey(), part.getValue(), scratch, listener))
                    .toList();
            if (runsApisSideBySide()) {
                SideBySide.run(parts);
            } else {
                parts.forEach(Runnable::run);
            }
        } catch (IOException | RuntimeException e) {
            // Ctrl-C also ends a compiler, and takes the folder from under it.
            if (!OnExit.hasBegun()) {
                throw e instanceof IOException cause ? Scratch.unusable(cause) : (RuntimeException) e;
            }
        }
        return soFar();
    }

    /** The results of the cases that have ended, in the order of the plan. */
    public synchronized Results soFar() {
        List<CaseEntry> planned = cases();
        List<CaseResult> ended = planned.stream()
                .map(it -> results.get(it.id()))
                .filter(Objects::nonNull)
                .toList();
        return new Results(
                Results.FORMAT,
                subject(),
                request.target().device(),
                device,
                request.manner().seed(),
                request.command(),
                request.shipped() ? List.of() : request.absoluteSpecs(),
                planned.size() - ended.size(),
                baseline == null ? null : baseline.compare(ended, plan::misses),
                plan.texts(ended),
                ended);
    }

    /** Where the APIs differ in what they load, it is the first that has a C library, whichever ended last. */
    private Results.Subject subject() {
        return plan.selected.keySet().stream()
                .flatMap(api -> Stream.ofNullable(subjects.get(api.name())))
                .min(Comparator.comparing(it -> it.build() == null))
                .orElse(unloaded);
    }

    /** A worker serves one API, and is slow until its code is compiled. Side by side, each API warms up fewer. */
    private boolean runsApisSideBySide() {
        return request.launch().jobs() == null && request.launch().isDirect() && !isOneByOne();
    }

    /** MPI's ranks spin while they wait, so a second job would only take their cores. */
    private boolean isOneByOne() {
        return request.manner().failFast() || request.target().kind().startsRanksTogether();
    }

    private int jobsFor(int cases) {
        int all = runsApisSideBySide() ? cases().size() : cases;
        return Math.max(1, request.launch().jobsFor(all, isOneByOne()) * cases / all);
    }

    private void run(Api api, List<CaseEntry> cases, Scratch scratch, Consumer<CaseResult> listener) {
        if (scratch.isCleared() || isStopped()) {
            return;
        }
        try {
            Workshop workshop = new Workshop(api, request, scratch, false);
            Results.Build build = workshop.build();
            try (WorkerPool pool = new WorkerPool(workshop)) {
                new Jobs(api, cases, pool, request.manner())
                        .run(jobsFor(cases.size()), result -> take(api, result, pool, build, listener));
            }
        } catch (IOException | RuntimeException e) {
            stop();
            throw e instanceof IOException cause ? Scratch.unusable(cause) : (RuntimeException) e;
        }
    }

    private synchronized void stop() {
        stopped = true;
    }

    /** Gives whether the run goes on. */
    private synchronized boolean take(
            Api api, CaseResult judged, WorkerPool pool, Results.@Nullable Build build, Consumer<CaseResult> listener) {
        pool.ready().ifPresent(ready -> {
            subjects.put(
                    api.name(),
                    new Results.Subject(unloaded.name(), ready.version(), ready.library(), ready.plugIn(), build));
            device = ready.device();
        });
        CaseResult result = waivers.apply(
                judged,
                unloaded.name(),
                subjects.getOrDefault(api.name(), unloaded).version());
        results.put(result.id(), result);
        listener.accept(result);
        stopped |= request.manner().failFast()
                && (baseline == null ? result.verdict().isFinding() : baseline.isWorse(result));
        return !stopped;
    }

    private synchronized boolean isStopped() {
        return stopped;
    }
}
