package dev.accord.internal.reference.job;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.files.PrivateFiles;
import dev.accord.internal.reference.socket.Door;
import dev.accord.internal.reference.socket.Line;
import dev.accord.internal.runtime.Undo;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * One of some ranks that are processes of one user on one machine. Each is connected to rank 0 through a {@link Door},
 * which is open until all have come. A connection that ends aborts the job, so a rank's death is noticed.
 */
public final class ProcessRanks implements Bootstrap, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long PAUSE_NANOS = 2_000_000;

    /** A connection, and what has come by it. An empty entry is its end. */
    private record Peer(Line line, BlockingQueue<Optional<byte[]>> arrivals) {
        Peer(Line line) {
            this(line, new LinkedBlockingQueue<>());
        }
    }

    private final int rank;
    private final int size;

    /** By the rank at the other end. */
    private final Map<Integer, Peer> peers = new TreeMap<>();

    private volatile boolean aborted;

    /** Waits for the others, which name the same folder. Rank 0 makes it. */
    public ProcessRanks(Path folder, int rank, int size) throws IOException {
        if (rank < 0 || rank >= size) {
            throw new IllegalArgumentException("a job of " + size + " has no rank " + rank);
        }
        this.rank = rank;
        this.size = size;
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try (Undo undo = new Undo()) {
            undo.add(this::abort);
            if (rank != 0) {
                connect(folder, deadline);
            } else if (size > 1) {
                accept(folder, deadline);
            }
            undo.cancel();
        }
        peers.values()
                .forEach(it -> Thread.ofPlatform().daemon().name("accord-rank").start(() -> listen(it)));
    }

    @Override
    public int rank() {
        return rank;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Optional<List<byte[]>> allgather(byte[] own) {
        List<byte[]> all = new ArrayList<>(rank == 0 ? List.of(own) : List.of());
        try {
            if (rank != 0) {
                tell(List.of(own));
            }
            while (all.size() < size) {
                Peer peer = requireNonNull(peers.get(rank == 0 ? all.size() : 0));
                Optional<byte[]> part = peer.arrivals().take();
                if (part.isEmpty()) {
                    peer.arrivals().add(part);
                    return Optional.empty();
                }
                all.add(part.get());
            }
            if (rank == 0) {
                tell(all);
            }
            return Optional.of(all);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } catch (IOException _) {
            // A rank has gone.
        }
        abort();
        return Optional.empty();
    }

    @Override
    public boolean isAborted() {
        return aborted;
    }

    /** It waits for {@link #tell}: the first rank to hear the last round may end before the others have been told. */
    @Override
    public synchronized void abort() {
        aborted = true;
        peers.values().forEach(it -> it.line().close());
    }

    @Override
    public void close() {
        abort();
    }

    private synchronized void tell(List<byte[]> parts) throws IOException {
        for (Peer peer : peers.values()) {
            for (byte[] part : parts) {
                peer.line().writePart(part);
            }
            peer.line().out().flush();
        }
    }

    private void listen(Peer peer) {
        try {
            while (true) {
                peer.arrivals().add(Optional.of(peer.line().readPart()));
            }
        } catch (IOException _) {
            peer.arrivals().add(Optional.empty());
            abort();
        }
    }

    private void accept(Path folder, long deadline) throws IOException {
        try (Door door = Door.open(folder)) {
            while (peers.size() < size - 1) {
                Line line = door.poll().orElse(null);
                if (line == null) {
                    pause(deadline, (size - 1 - peers.size()) + " of the ranks");
                    continue;
                }
                int other = line.in().readInt();
                if (other <= 0 || other >= size || peers.containsKey(other)) {
                    line.close();
                    throw new IOException("a process came as rank " + other + ", which is taken or is none of " + size);
                }
                peers.put(other, new Peer(line));
            }
        }
    }

    private void connect(Path folder, long deadline) throws IOException {
        while (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            pause(deadline, "rank 0");
        }
        PrivateFiles.check(folder);
        while (peers.isEmpty()) {
            try {
                peers.put(0, new Peer(Line.to(folder)));
            } catch (IOException _) {
                pause(deadline, "rank 0");
            }
        }
        DataOutputStream out = requireNonNull(peers.get(0)).line().out();
        out.writeInt(rank);
        out.flush();
    }

    private static void pause(long deadline, String awaited) throws IOException {
        if (System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted()) {
            throw new IOException(
                    "gave up waiting for " + awaited + " to start; the limit is " + PATIENCE.toSeconds() + " s");
        }
        LockSupport.parkNanos(PAUSE_NANOS);
    }
}
