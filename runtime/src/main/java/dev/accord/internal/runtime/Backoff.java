package dev.accord.internal.runtime;

import java.util.concurrent.locks.LockSupport;

/**
 * How a thread that polls gives way when nothing has moved. Ranks, kernels and a provider's threads may outnumber the
 * cores, so it yields at first, and then sleeps for a part of the time that it has waited.
 *
 * @param yieldingNanos how long it only yields
 * @param divisor that part is one in so many, which bounds how late it notices the wait's end
 */
public record Backoff(long yieldingNanos, int divisor, long shortestNanos, long longestNanos) {
    // Without the yield, a thread that shares this core would be held up for a whole time slice.
    @SuppressWarnings("ThreadPriorityCheck")
    public void rest(long waitedNanos) {
        if (waitedNanos < yieldingNanos) {
            Thread.yield();
        } else {
            LockSupport.parkNanos(Math.clamp(waitedNanos / divisor, shortestNanos, longestNanos));
        }
    }
}
