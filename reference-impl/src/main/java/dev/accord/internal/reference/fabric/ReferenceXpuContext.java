package dev.accord.internal.reference.fabric;

import dev.accord.fabric.XpuCaps;
import dev.accord.fabric.XpuContext;
import dev.accord.fabric.XpuContextAttr;
import dev.accord.kernel.Device;
import java.lang.foreign.MemorySegment;

/** An accelerator context. To a kernel, a peer is its index and a region is its key. */
final class ReferenceXpuContext extends Child implements XpuContext {
    final Device device;

    ReferenceXpuContext(ReferenceDomain domain, Device device) {
        super(domain);
        this.device = device;
    }

    static MemorySegment deviceForm(long indexOrKey) {
        return MemorySegment.ofArray(new long[] {indexOrKey});
    }

    @Override
    public void close() {
        domain.forgetAccelerator();
    }

    @Override
    public XpuContextAttr xpuCtxQuery() {
        return XpuContextAttr.builder()
                .caps(XpuCaps.EP.with(XpuCaps.CNTR))
                .avAddrSize(Long.BYTES)
                .mrDescSize(Long.BYTES)
                .build();
    }
}
