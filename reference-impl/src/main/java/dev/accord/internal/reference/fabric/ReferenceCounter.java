package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Counter;
import dev.accord.fabric.CounterAttr;
import dev.accord.fabric.CounterEvents;
import dev.accord.fabric.DeviceCounter;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.ring.Exports;
import dev.accord.internal.reference.ring.Proxy;
import dev.accord.internal.reference.ring.Tally;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A counter, in host memory or in memory that its accelerator shares, and the work that waits for it. */
final class ReferenceCounter extends Child implements Counter, Proxy.Duty {
    /** Work that starts at a threshold, which failures may count towards. */
    record Waiter(long threshold, boolean withFailures, Runnable work) {}

    final @Nullable ReferenceXpuContext accelerator;
    private final Tally tally;
    private final boolean countsBytes;
    private final List<Waiter> waiters = new ArrayList<>();

    ReferenceCounter(ReferenceDomain domain, CounterAttr attr, @Nullable ReferenceXpuContext accelerator) {
        super(domain);
        this.accelerator = accelerator;
        this.countsBytes = attr.events().equals(CounterEvents.BYTES);
        this.tally = new Tally(
                accelerator == null
                        ? Arena.ofAuto().allocate(Tally.SIZE, Long.BYTES)
                        : accelerator.device.allocateShared(Tally.SIZE));
        if (accelerator != null) {
            Proxy.add(this);
        }
    }

    /** Counts a transfer. The work that it starts runs when the engine next proceeds. */
    void count(boolean success, long bytes) {
        add(!success ? 0 : countsBytes ? bytes : 1, success ? 0 : 1);
    }

    void await(Waiter waiter) {
        synchronized (this) {
            waiters.add(waiter);
            // The sort is stable, so equal thresholds keep the order in which they came.
            waiters.sort(Comparator.comparing(Waiter::threshold, Long::compareUnsigned));
            release();
        }
        domain.engine.proceed();
    }

    /** Says whether the work had not yet started. */
    synchronized boolean withdraw(Waiter waiter) {
        return waiters.remove(waiter);
    }

    @Override
    public long cntrRead() {
        domain.engine.drive();
        return tally.successes();
    }

    @Override
    public long cntrReaderr() {
        domain.engine.drive();
        return tally.failures();
    }

    @Override
    public void cntrAdd(long value) {
        add(value, 0);
        domain.engine.proceed();
    }

    @Override
    public void cntrAdderr(long value) {
        add(0, value);
        domain.engine.proceed();
    }

    @Override
    public void cntrSet(long value) {
        cntrAdd(value - tally.successes());
    }

    @Override
    public void cntrSeterr(long value) {
        cntrAdderr(value - tally.failures());
    }

    @Override
    public Errno cntrWait(long threshold, int timeout) {
        long failures = tally.failures();
        boolean ended = domain.engine.await(timeout, () -> tally.reached(threshold) || tally.failures() != failures);
        return tally.reached(threshold) ? Errno.SUCCESS : ended ? Errno.EAVAIL : Errno.ETIMEDOUT;
    }

    @Override
    public void cntrExportXpu(OpFlags flags, DeviceCounter xpuCntr) {
        require(accelerator != null, Errno.EINVAL, "the counter was opened with no context");
        Exports.export(tally, xpuCntr);
    }

    /** A kernel that reads the counter cannot drive progress itself. */
    @Override
    public boolean poll() {
        tally.tick();
        domain.engine.drive();
        return false;
    }

    @Override
    public void close() {
        super.close();
        Proxy.remove(this);
        tally.close();
    }

    private void add(long successes, long failures) {
        synchronized (this) {
            tally.addSuccesses(successes);
            tally.addFailures(failures);
            release();
        }
        domain.engine.changed();
    }

    private void release() {
        for (Iterator<Waiter> all = waiters.iterator(); all.hasNext(); ) {
            Waiter waiter = all.next();
            if (Long.compareUnsigned(
                            tally.successes() + (waiter.withFailures() ? tally.failures() : 0), waiter.threshold())
                    >= 0) {
                all.remove();
                domain.engine.defer(waiter.work());
            }
        }
    }
}
