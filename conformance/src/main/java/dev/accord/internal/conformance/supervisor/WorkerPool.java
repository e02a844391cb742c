package dev.accord.internal.conformance.supervisor;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.conformance.worker.Message;
import dev.accord.internal.conformance.worker.OwnProcess;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.results.Verdict;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Starts and ends all the workers for one provider and API. Once one has had to be replaced, it keeps a spare. */
final class WorkerPool implements AutoCloseable {
    private static final Duration LOADING = Duration.ofSeconds(60);

    /** Names a limit in seconds that replaces it once a worker's JVM has started, for the tests of a library that hangs. */
    static final String LOADING_PROPERTY = "accord.loading";

    private final Workshop workshop;
    private final Set<WorkerProcess> living = new HashSet<>();
    private volatile Message.@Nullable Ready ready;
    private @Nullable WorkerProcess spare;
    private boolean replacing;
    private volatile boolean closed;

    WorkerPool(Workshop workshop) {
        this.workshop = workshop;
        workshop.scratch.beforeClearing(this::close);
    }

    /** What the first worker said of the provider, if one has loaded it. */
    Optional<Message.Ready> ready() {
        return Optional.ofNullable(ready);
    }

    boolean isClosed() {
        return closed;
    }

    /** A worker that has run nothing, and may still be loading. */
    synchronized WorkerProcess hire(int rank) throws IOException {
        if (closed) {
            throw new IOException("the run was stopped");
        }
        WorkerProcess hired = spare == null ? start(rank) : spare;
        spare = replacing && workshop.request.launch().isDirect() ? start(0) : null;
        return hired;
    }

    boolean startsRanksTogether() {
        return workshop.startsRanksTogether();
    }

    /** As {@link #hire}, for all the ranks of a provider that starts them together. */
    synchronized List<WorkerProcess> hireTogether(int count) throws IOException {
        if (closed) {
            throw new IOException("the run was stopped");
        }
        List<WorkerProcess> hired = WorkerProcess.startTogether(workshop, count);
        living.addAll(hired);
        return hired;
    }

    void dismiss(WorkerProcess worker) {
        worker.kill();
        synchronized (this) {
            living.remove(worker);
            replacing = true;
        }
    }

    /**
     * Waits until it has loaded the provider.
     *
     * @throws UnavailableException if something is missing
     */
    void awaitLoaded(WorkerProcess worker) throws LoadFailure {
        // A small scale is for provoking hangs in cases, and a JVM starts no faster for it.
        long millis = (long)
                (LOADING.toMillis() * Math.max(1, workshop.request.manner().timeScale()));
        boolean greeted = worker.greeted
                .copy()
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
        long seconds = Long.getLong(LOADING_PROPERTY, millis / 1000);
        Optional<Message> said = worker.loaded
                .copy()
                .completeOnTimeout(Optional.empty(), greeted ? seconds : 0, TimeUnit.SECONDS)
                .join();
        checkPlace(worker);
        if (said.orElseThrow(() -> failure(worker, seconds)) instanceof Message.Refused refused) {
            throw refused.missing()
                    ? new UnavailableException(refused.reason()
                            + (workshop.isLaunched(worker.rank)
                                    ? " (where --launcher put rank " + worker.rank + ")"
                                    : ""))
                    : BadInputException.usage(refused.reason(), refused.hint());
        }
        if (ready == null) {
            ready = (Message.Ready) said.get();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        living.forEach(WorkerProcess::kill);
        living.clear();
    }

    private static LoadFailure failure(WorkerProcess worker, long seconds) {
        return worker.loaded.isDone()
                ? new LoadFailure(
                        Verdict.CRASH, "the worker " + worker.fate() + " while it loaded the provider", worker.output())
                : new LoadFailure(
                        Verdict.HANG,
                        "the provider did not finish loading in " + seconds
                                + " s; a constructor of its library may hang",
                        worker.output());
    }

    private WorkerProcess start(int rank) throws IOException {
        WorkerProcess worker = WorkerProcess.start(workshop, rank);
        living.add(worker);
        return worker;
    }

    /** A worker that did not start as it should says nothing about the provider. */
    private void checkPlace(WorkerProcess worker) throws LoadFailure {
        boolean launched = workshop.isLaunched(worker.rank);
        if (worker.greetings.isEmpty()) {
            // Others have started, so this one was unlucky, and must not cost the rest of the run.
            if (ready != null && worker.loaded.isDone() && !launched) {
                throw new LoadFailure(Verdict.CRASH, "the worker " + worker.fate() + " as it started", worker.output());
            }
            String under = workshop.startsRanksTogether()
                    ? " under the library's launcher"
                    : launched ? " under --launcher" : workshop.request.launch().wrap() == null ? "" : " under --wrap";
            throw new UnavailableException("a worker did not start" + under + ": it "
                    + (worker.loaded.isDone() ? worker.fate() : "said nothing in time")
                    + worker.output()
                            .lines()
                            .filter(it -> !it.isBlank())
                            .limit(8)
                            .map(it -> "\n  " + it)
                            .collect(joining()));
        }
        if (worker.greetings.size() > 1) {
            throw BadInputException.usage(
                    "--launcher started several processes, and is run once for each peer",
                    "make it start one on the peers' machine, as in 'mpiexec -n 1 -host b' or 'srun -N1 -n1 -w b'");
        }
        if (launched
                && workshop.provider.staysOnLoopback()
                && !worker.greetings.getFirst().network().equals(OwnProcess.network())) {
            throw BadInputException.usage(
                    "--launcher put a peer where loopback does not reach",
                    "pick an interface with --domain or --source");
        }
    }
}
