package dev.accord.internal.conformance.world;

import dev.accord.internal.runtime.Backoff;
import dev.accord.runtime.ApiException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** How a rank waits, for the provider or for the other ranks: it drives progress all the while. */
record Waiting(World world, FixturePool pool) {
    private static final Backoff BACKOFF = new Backoff(0, 8, 20_000, 1_000_000);

    /** As {@link #driveUntil}, for a time that is not scaled, and whatever the other ranks do. */
    void driveFor(Duration time, BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean() && System.nanoTime() - start < time.toNanos()) {
            drive(start);
        }
    }

    void driveUntil(Duration limit, BooleanSupplier done) {
        // The provider may crash as it is driven.
        world.recorder().flush();
        long start = System.nanoTime();
        long deadline = deadline(limit);
        while (!done.getAsBoolean() && System.nanoTime() - deadline < 0) {
            checkNotAborted();
            drive(start);
        }
    }

    List<String> exchange(String data) {
        if (Team.MEMBER.isBound()) {
            throw new IllegalStateException("only a rank's first thread talks to the other ranks");
        }
        world.recorder().flush();
        world.seat().channel().offer(data);
        Optional<List<String>> all = world.seat().channel().poll();
        for (long start = System.nanoTime(); all.isEmpty(); ) {
            checkNotAborted();
            drive(start);
            all = world.seat().channel().poll();
        }
        return all.get();
    }

    /** Makes one round of progress in a wait, and pauses: the longer the wait has been, the longer. */
    void drive(long waitingSince) {
        world.recorder().unrecorded(() -> {
            if (Team.MEMBER.isBound()) {
                Team.MEMBER.get().progress().forEach(Waiting::driveWith);
            }
            if (!Team.MEMBER.isBound() || Team.MEMBER.get().team().sharing != Sharing.APART) {
                pool.forEachProgress(Waiting::driveWith);
            }
        });
        BACKOFF.rest(System.nanoTime() - waitingSince);
    }

    private static void driveWith(Runnable call) {
        try {
            call.run();
        } catch (ApiException _) {
            // What the call answers is for the step that makes it on purpose.
        }
    }

    void checkNotAborted() {
        if (world.isAborted()) {
            throw Ending.aborted();
        }
    }

    long deadline(Duration limit) {
        return System.nanoTime() + world.scaled(limit).toNanos();
    }
}
