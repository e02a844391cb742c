package dev.accord.internal.conformance.worker;

import dev.accord.internal.conformance.record.Recorder;
import dev.accord.internal.results.Step;
import java.util.ArrayList;
import java.util.List;

/**
 * One rank's steps on their way to the supervisor. Sending each takes longer than most calls do, so until they are
 * wanted it only says now and then that the rank is alive.
 */
final class Outbox implements Recorder.Sink {
    private static final long HEARTBEAT_NANOS = 100_000_000;

    private final int rank;
    private final Connection connection;
    private final List<Step> steps = new ArrayList<>();
    private boolean wanted;
    private long lastSent = System.nanoTime();

    Outbox(int rank, Connection connection, boolean wanted) {
        this.rank = rank;
        this.connection = connection;
        this.wanted = wanted;
    }

    @Override
    public void update(int from, List<Step> update) {
        steps.subList(from, steps.size()).clear();
        steps.addAll(update);
        if (wanted) {
            connection.send(new Message.Steps(rank, from, update));
        } else if (System.nanoTime() - lastSent > HEARTBEAT_NANOS) {
            connection.send(new Message.Steps(rank, 0, List.of()));
            lastSent = System.nanoTime();
        }
    }

    /** Sends the steps so far, and each one from now on. */
    void open() {
        if (!wanted) {
            wanted = true;
            connection.send(new Message.Steps(rank, 0, steps));
        }
    }

    int calls() {
        return Step.calls(steps);
    }
}
