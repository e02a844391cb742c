package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Counter;
import dev.accord.fabric.DeviceCounter;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.ring.Exports;
import dev.accord.internal.reference.ring.Proxy;
import dev.accord.internal.reference.ring.Tally;
import java.lang.foreign.Arena;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A counter, in host memory or in memory that its accelerator shares. */
final class ReferenceCounter extends Child implements Counter, Proxy.Duty {
    final @Nullable ReferenceXpuContext accelerator;

    private final Tally tally;

    ReferenceCounter(ReferenceDomain domain, @Nullable ReferenceXpuContext accelerator) {
        super(domain);
        this.accelerator = accelerator;
        this.tally = new Tally(
                accelerator == null
                        ? Arena.ofAuto().allocate(Tally.SIZE, Long.BYTES)
                        : accelerator.device.allocateShared(Tally.SIZE));
        if (accelerator != null) {

            Proxy.add(this);
        }
    }

    synchronized void count(boolean success) {
        if (success) {
            tally.addSuccesses(1);
        } else {
            tally.addFailure();
        }
        notifyAll();
    }

    @Override
    public long cntrRead() {
        return tally.successes();
    }

    @Override
    public long cntrReaderr() {
        return tally.failures();
    }

    @Override
    public synchronized void cntrAdd(long value) {
        tally.addSuccesses(value);
        notifyAll();
    }

    @Override
    public synchronized Errno cntrWait(long threshold, int timeout) {
        long failures = tally.failures();
        long start = System.nanoTime();
        while (!tally.reached(threshold)) {
            long left =
                    timeout < 0 ? Long.MAX_VALUE : TimeUnit.MILLISECONDS.toNanos(timeout) - (System.nanoTime() - start);
            if (tally.failures() != failures || left <= 0) {
                return tally.failures() != failures ? Errno.EAVAIL : Errno.ETIMEDOUT;
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                throw new FabricException(Errno.ECANCELED, "the thread was interrupted");
            }
        }
        return Errno.SUCCESS;
    }

    @Override
    public void cntrExportXpu(OpFlags flags, DeviceCounter xpuCntr) {
        require(accelerator != null, Errno.EINVAL, "the counter was opened with no context");
        Exports.export(tally, xpuCntr);
    }

    @Override
    public boolean poll() {
        tally.tick();
        return false;
    }

    @Override
    public void close() {
        Proxy.remove(this);
        tally.close();
    }
}
