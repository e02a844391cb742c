package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.provider.ProviderKind;
import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.results.Verdict;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The workers for one provider and API. They are started when needed, and serve many cases each. */
final class WorkerPool implements AutoCloseable {
    private static final Duration LOADING = Duration.ofSeconds(60);

    private final Scratch scratch;
    private final ProviderKind provider;
    private final Message.Start start;
    private final List<WorkerProcess> workers = new CopyOnWriteArrayList<>();
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private Message.@Nullable Ready ready;
    private boolean closed;

    /** A worker died or hung while it loaded the provider. */
    static final class LoadFailure extends Exception {
        private static final long serialVersionUID = 1;

        final Verdict verdict;
        final String output;

        LoadFailure(Verdict verdict, String message, String output) {
            super(message);
            this.verdict = verdict;
            this.output = output;
        }
    }

    WorkerPool(Scratch scratch, ProviderKind provider, Message.Start start) {
        this.scratch = scratch;
        this.provider = provider;
        this.start = start;
        scratch.beforeClearing(this::close);
    }

    /** What the first worker said of the provider, if one has loaded it. */
    Optional<Message.Ready> ready() {
        return Optional.ofNullable(ready);
    }

    List<WorkerProcess> take(int count) throws IOException, LoadFailure {
        // An idle worker has nothing to say, so whatever is here means that one has died since the last case.
        if (next(Duration.ZERO).isPresent()) {
            retire();
        }
        int loading = Math.max(0, count - workers.size());
        for (int i = 0; i < loading; i++) {
            startOne();
        }
        for (int i = 0; i < loading; i++) {
            awaitLoaded();
        }
        return List.copyOf(workers.subList(0, count));
    }

    /** The next event of a worker that is still in the pool; empty after a silence. */
    Optional<Event> next(Duration limit) {
        try {
            Event event;
            do {
                event = events.poll(limit.toNanos(), TimeUnit.NANOSECONDS);
            } while (event != null && !workers.contains(event.worker()));
            return Optional.ofNullable(event);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the run was interrupted", e);
        }
    }

    /** Ends all workers. The next case gets new ones. */
    synchronized void retire() {
        List<WorkerProcess> ended = List.copyOf(workers);
        workers.clear();
        for (WorkerProcess worker : ended) {
            worker.kill();
            provider.cleanUpAfter(worker.pid());
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        retire();
    }

    private synchronized void startOne() throws IOException {
        if (closed) {
            throw new IOException("the run was stopped");
        }
        Map<String, String> environment = new HashMap<>(provider.environment());
        // PoCL would otherwise compile a kernel again for each size of launch, and take over SIGFPE.
        environment.putAll(Map.of("POCL_WORK_GROUP_SPECIALIZATION", "0", "POCL_SIGFPE_HANDLER", "0"));
        workers.add(new WorkerProcess(scratch, environment, start, events));
    }

    private void awaitLoaded() throws LoadFailure {
        // A small scale is for provoking hangs in cases, and a JVM starts no faster for it.
        Optional<Event> event = next(Duration.ofMillis((long) (LOADING.toMillis() * Math.max(1, start.timeScale()))));
        if (event.isEmpty()) {
            throw new LoadFailure(
                    Verdict.HANG,
                    "the provider did not finish loading",
                    workers.getLast().takeOutput());
        }
        switch (event.get().message()) {
            case Message.Ready said -> ready = ready == null ? said : ready;
            case Message.Refused refused ->
                throw refused.missing()
                        ? new UnavailableException(refused.reason())
                        : BadInputException.usage(refused.reason(), refused.hint());
            case null, default -> {
                WorkerProcess worker = event.get().worker();
                throw new LoadFailure(
                        Verdict.CRASH,
                        "the worker " + worker.fate() + " while it loaded the provider",
                        worker.takeOutput());
            }
        }
    }
}
