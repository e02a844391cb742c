package dev.accord.internal.reference.ring;

import java.lang.foreign.MemorySegment;
import java.util.concurrent.TimeUnit;

/** A counter's values, laid out as {@code struct xpu_tally} in {@code fi_xpu_device.h}. */
public final class Tally {
    public static final long SIZE = 32;

    private static final long SUCCESSES = 0;
    private static final long FAILURES = 8;
    private static final long CLOSED = 16;
    private static final long MILLIS = 24;

    private final MemorySegment memory;

    public Tally(MemorySegment memory) {
        this.memory = memory;
        tick();
    }

    long address() {
        return memory.address();
    }

    public long successes() {
        return Words64.acquire(memory, SUCCESSES);
    }

    public long failures() {
        return Words64.acquire(memory, FAILURES);
    }

    public void addSuccesses(long amount) {
        Words64.add(memory, SUCCESSES, amount);
    }

    public void addFailures(long amount) {
        Words64.add(memory, FAILURES, amount);
    }

    public boolean reached(long threshold) {
        return Long.compareUnsigned(successes(), threshold) >= 0;
    }

    /** Publishes the time, since OpenCL C has no clock to end a wait by. */
    public void tick() {
        Words64.release(memory, MILLIS, TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
    }

    /** Spins, as a work-item does. */
    void await(long threshold, int timeoutMillis) {
        long failures = failures();
        long start = Words64.acquire(memory, MILLIS);
        while (!reached(threshold)
                && failures() == failures
                && Words64.acquire(memory, CLOSED) == 0
                && (timeoutMillis < 0 || Words64.acquire(memory, MILLIS) - start < timeoutMillis)) {
            Spin.pause();
        }
    }

    /** Ends every kernel's wait. */
    public void close() {
        Words64.release(memory, CLOSED, 1);
        Exports.forget(address());
    }
}
