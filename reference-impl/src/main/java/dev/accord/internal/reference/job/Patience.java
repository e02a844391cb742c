package dev.accord.internal.reference.job;

import dev.accord.internal.runtime.Backoff;

/** How one thread waits for other ranks. Ranks may outnumber cores, so it never spins for long. */
public final class Patience {
    private static final int SPINS = 1024;
    private static final Backoff USUAL = new Backoff(300_000, 8, 20_000, 1_000_000);

    /** A rank that sleeps serves no other. */
    private static final Backoff POLLED = new Backoff(300_000, 8, 20_000, 100_000);

    private final Job job;
    private long rounds;
    private long since;

    public Patience(Job job) {
        this.job = job;
    }

    /** Starts on another wait. */
    public void renew() {
        rounds = 0;
    }

    /** Makes progress, and if there is none lets others run. It fails once the job has been aborted. */
    public void pause() {
        if (!job.station.poll() && (!job.spins || ++rounds % SPINS == 0)) {
            rest();
        }
    }

    /** The same for a wait whose own questions keep the endpoint busy. */
    @SuppressWarnings("ThreadPriorityCheck") // The rank that it waits for may need this core.
    public void rest() {
        job.checkRunning();
        if (job.spins) {
            Thread.yield();
            return;
        }
        long now = System.nanoTime();
        since = rounds++ == 0 ? now : since;
        (job.station.polled ? POLLED : USUAL).rest(now - since);
    }
}
