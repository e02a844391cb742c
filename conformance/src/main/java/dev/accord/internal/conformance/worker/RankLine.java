package dev.accord.internal.conformance.worker;

import dev.accord.internal.conformance.world.SideChannel;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** One rank's line to the supervisor. */
final class RankLine implements SideChannel {
    private final int rank;
    private final Connection connection;
    private final Queue<List<String>> rounds = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Message.TearDown> tearDown = new CompletableFuture<>();
    private volatile boolean aborted;
    private volatile @Nullable Thread waiting;

    RankLine(int rank, Connection connection) {
        this.rank = rank;
        this.connection = connection;
    }

    void deliver(Message message) {
        switch (message) {
            case Message.Gathered gathered -> rounds.add(gathered.data());
            case Message.Abort _ -> aborted = true;
            case Message.TearDown order -> tearDown.complete(order);
            default -> throw new IllegalArgumentException("a rank cannot take " + message);
        }
        java.util.concurrent.locks.LockSupport.unpark(waiting);
    }

    Message.TearDown awaitTearDown() {
        return tearDown.join();
    }

    @Override
    public void offer(String data) {
        waiting = Thread.currentThread();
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
