package dev.accord.internal.conformance.worker;

import dev.accord.internal.conformance.world.SideChannel;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One rank's line to the supervisor. */
final class RankLine implements SideChannel {
    private final int rank;
    private final Connection connection;
    private final Queue<List<String>> rounds = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Boolean> tearDown = new CompletableFuture<>();
    private volatile boolean aborted;

    RankLine(int rank, Connection connection) {
        this.rank = rank;
        this.connection = connection;
    }

    void deliver(Message message) {
        switch (message) {
            case Message.Gathered gathered -> rounds.add(gathered.data());
            case Message.Abort _ -> aborted = true;
            case Message.TearDown order -> tearDown.complete(order.keep());
            default -> throw new IllegalArgumentException("a rank cannot take " + message);
        }
    }

    /** Gives whether the fixtures may be kept. */
    boolean awaitTearDown() {
        return tearDown.join();
    }

    @Override
    public void offer(String data) {
        connection.send(new Message.Offer(rank, data));
    }

    @Override
    public Optional<List<String>> poll() {
        return Optional.ofNullable(rounds.poll());
    }

    @Override
    public boolean isAborted() {
        return aborted;
    }
}
