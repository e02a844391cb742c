package dev.accord.internal.reference.fabric;

import dev.accord.fabric.DeviceEndpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.ring.Exports;
import dev.accord.internal.reference.ring.Proxy;
import dev.accord.internal.reference.ring.Ring;
import dev.accord.internal.reference.ring.WorkEntry;
import dev.accord.internal.reference.transport.Request;
import dev.accord.internal.reference.transport.Transport;
import dev.accord.kernel.Device;
import java.lang.foreign.MemorySegment;

/** An endpoint's ring, which the proxy drains into the transport. */
final class DeviceQueue implements Proxy.Duty {
    private static final int ENTRIES = 256;

    private final ReferenceEndpoint endpoint;
    private final Reporting reporting;
    private final Ring ring;
    private boolean closed;

    DeviceQueue(ReferenceEndpoint endpoint, Device device, Reporting reporting) {
        this.endpoint = endpoint;
        this.reporting = reporting;
        this.ring = new Ring(device, ENTRIES);
        Proxy.add(this);
    }

    void export(DeviceEndpoint handle) {
        Exports.export(ring, handle);
    }

    @Override
    public synchronized boolean poll() {
        return !closed && ring.drain(this::write);
    }

    /** Once this returns, the proxy reads none of the kernel's buffers. */
    synchronized void close() {
        closed = true;
        ring.close();
        Proxy.remove(this);
    }

    /** A kernel's pointer is only a number, so it is trusted no further than the region that its descriptor names. */
    private void write(WorkEntry work) {
        MemorySegment context = work.context() == 0 ? null : MemorySegment.ofAddress(work.context());
        try {
            MemorySegment source = endpoint.domain
                    .region(work.region())
                    .filter(_ -> work.len() <= Transport.MAX_SIZE)
                    .flatMap(region -> region.part(work.buf() - region.address(), work.len(), OpFlags.WRITE))
                    .orElseThrow(() -> new FabricException(Errno.EACCES, "the descriptor does not cover the buffer"));
            endpoint.transmit(
                    OpFlags.WRITE,
                    work.peer(),
                    new Request.Write(work.key(), work.addr(), source),
                    MemorySegment.NULL,
                    context);
        } catch (FabricException e) {
            reporting.complete(OpFlags.WRITE, context, e.error(), 0, 0);
        }
    }
}
