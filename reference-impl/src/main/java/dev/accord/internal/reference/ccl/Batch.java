package dev.accord.internal.reference.ccl;

import dev.accord.ccl.CclException;
import dev.accord.compute.ComputeException;
import dev.accord.internal.reference.compute.Guest;
import dev.accord.internal.reference.device.Queue;
import dev.accord.internal.runtime.Backoff;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The operations of a group that share a stream, or have none. One thread advances them all until they have ended. */
final class Batch {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int SPINS = 64;
    private static final Backoff BACKOFF = new Backoff(1_000_000, 16, 0, 500_000);
    private static final long REVIEW_NANOS = 50_000_000;

    private final List<Operation> operations = new ArrayList<>();

    private Batch() {}

    /** Puts calls on their streams, and then runs those that have none. */
    static void start(List<Call> calls) {
        Batch host = new Batch();
        Map<Guest, Batch> batches = new LinkedHashMap<>();
        for (Call call : calls) {
            (call.stream() == null ? host : batches.computeIfAbsent(call.stream(), _ -> new Batch()))
                    .operations.add(new Operation(call));
        }
        batches.forEach((stream, batch) -> batch.enqueue(stream, host));
        host.run(null);
    }

    /** If the stream refuses them, they fail in the batch that the caller runs. */
    private void enqueue(Guest stream, Batch host) {
        try {
            stream.enqueue(
                    operations.stream().flatMap(it -> it.call.arrays().stream()).toList(), this::run);
        } catch (ComputeException e) {
            operations.forEach(it -> it.fail(Errors.of(e)));
            host.operations.addAll(operations);
        }
    }

    private void run(@Nullable Queue queue) {
        while (advance(queue)) {
            // Only a stall has anything else to do.
        }
        for (Operation operation : operations) {
            CclException failure = operation.failure();
            // A stream goes on after what its own program has cancelled.
            if (failure != null && (queue == null || !operation.call.comm().wasAborted())) {
                throw failure;
            }
        }
    }

    /** Waits until one has got somewhere, and says whether any is left. */
    private boolean advance(@Nullable Queue queue) {
        long since = 0;
        long reviewed = 0;
        for (long round = 0; ; round++) {
            boolean moved = false;
            int ranks = 0;
            for (Operation operation : operations) {
                moved |= !operation.hasEnded() && operation.advance(queue);
                ranks = operation.hasEnded()
                        ? ranks
                        : Math.max(ranks, operation.call.comm().size());
            }
            if (moved || ranks == 0) {
                return ranks > 0;
            }
            if (ranks <= CORES && round < SPINS) {
                Thread.onSpinWait();
                continue;
            }
            since = since == 0 ? System.nanoTime() : since;
            long stalled = System.nanoTime() - since;
            if (stalled - reviewed > REVIEW_NANOS) {
                reviewed = stalled;
                operations.stream().filter(it -> !it.hasEnded()).forEach(it -> it.review(stalled));
            }
            BACKOFF.rest(stalled);
        }
    }
}
