package dev.accord.internal.reference.ring;

import dev.accord.fabric.DeviceCounter;
import dev.accord.fabric.DeviceEndpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricDevice;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Scope;
import dev.accord.kernel.Pointer;

/** The device functions for kernels that run as Java: the twin of {@code fi_xpu_device.h}. */
final class JvmFunctions implements FabricDevice {
    @Override
    public int xpuWrite(
            DeviceEndpoint ep,
            Pointer buf,
            long len,
            Pointer desc,
            long data,
            Pointer destAddr,
            long addr,
            long key,
            Pointer context,
            OpFlags flags,
            Scope scope) {
        if (!scope.equals(Scope.WORK_ITEM)) {
            return failure(Errno.EOPNOTSUPP);
        }
        if (!flags.isEmpty()) {
            return failure(Errno.EBADFLAGS);
        }
        if (desc.memory().address() == 0 || destAddr.memory().address() == 0) {
            return failure(Errno.EINVAL);
        }
        WorkEntry work = new WorkEntry(
                buf.memory().address(),
                len,
                desc.getLong(0),
                destAddr.getLong(0),
                addr,
                key,
                context.memory().address());
        return Exports.find(ep.pointer(), Ring.class)
                        .map(ring -> ring.post(work))
                        .orElse(false)
                ? 0
                : failure(Errno.ECANCELED);
    }

    @Override
    public long xpuCntrRead(DeviceCounter cntr, Scope scope) {
        return Exports.find(cntr.pointer(), Tally.class).map(Tally::successes).orElse(0L);
    }

    @Override
    public void xpuCntrWait(DeviceCounter cntr, long threshold, int timeout, Scope scope) {
        Exports.find(cntr.pointer(), Tally.class).ifPresent(tally -> tally.await(threshold, timeout));
    }

    private static int failure(Errno error) {
        return (int) -error.value();
    }
}
