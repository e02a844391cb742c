package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Counter;
import dev.accord.fabric.CounterAttr;
import dev.accord.fabric.Cq;
import dev.accord.fabric.CqAttr;
import dev.accord.fabric.CqFormat;
import dev.accord.fabric.Domain;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.EpAttr;
import dev.accord.fabric.Errno;
import dev.accord.fabric.HmemIface;
import dev.accord.fabric.Info;
import dev.accord.fabric.Mr;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.XpuAttr;
import dev.accord.fabric.XpuContext;
import dev.accord.kernel.Device;
import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A domain: opens everything under it, and knows its regions by key. */
final class ReferenceDomain extends Resource implements Domain {
    private final Caps caps;
    private final Device device;
    private final Map<Long, ReferenceMr> regions = new ConcurrentHashMap<>();
    private @Nullable ReferenceXpuContext accelerator;

    ReferenceDomain(Caps caps, Device device) {
        this.caps = caps;
        this.device = device;
    }

    @Override
    public Av avOpen(AvAttr attr, @Nullable MemorySegment context) {
        return new ReferenceAv(this);
    }

    @Override
    public Cq cqOpen(CqAttr attr, @Nullable MemorySegment context) {
        require(
                attr.format().equals(CqFormat.MSG) || attr.format().equals(CqFormat.UNSPEC),
                Errno.ENOSYS,
                "entries have the MSG format");
        return new ReferenceCq(this);
    }

    @Override
    public Counter cntrOpen(CounterAttr attr, @Nullable MemorySegment context) {
        return new ReferenceCounter(this, accelerator(attr.flags(), attr.xpuCtx()));
    }

    @Override
    public Endpoint endpoint(Info info, @Nullable MemorySegment context) {
        return endpoint2(info, OpFlags.NONE, context);
    }

    @Override
    public Endpoint endpoint2(Info info, OpFlags flags, @Nullable MemorySegment context) {
        EpAttr attr = info.epAttr();
        return new ReferenceEndpoint(this, info.caps(), accelerator(flags, attr == null ? null : attr.xpuCtx()));
    }

    @Override
    public synchronized Mr mrReg(
            MemorySegment buf,
            long len,
            OpFlags access,
            long offset,
            long requestedKey,
            MrFlags flags,
            @Nullable MemorySegment context) {
        require(offset == 0, Errno.EINVAL, "the offset is reserved");
        require(flags.isEmpty(), Errno.EBADFLAGS, "a region takes no flags");
        require(!regions.containsKey(requestedKey), Errno.ENOKEY, "an open region has that key");
        ReferenceMr region = new ReferenceMr(this, Buffers.lent(buf, len), access, requestedKey);
        regions.put(requestedKey, region);
        return region;
    }

    @Override
    public synchronized XpuContext xpuCtx(XpuAttr attr, @Nullable MemorySegment context) {
        require(caps.has(Caps.XPU), Errno.ENOSYS, "the domain was opened without XPU");
        require(
                attr.iface().equals(HmemIface.SYSTEM) && attr.device() == 0,
                Errno.ENODEV,
                "the only accelerator is SYSTEM number 0");
        require(accelerator == null, Errno.ENOSPC, "a domain has one context");
        accelerator = new ReferenceXpuContext(this, device);
        return accelerator;
    }

    Optional<ReferenceMr> region(long key) {
        return Optional.ofNullable(regions.get(key));
    }

    synchronized void forgetAccelerator() {
        accelerator = null;
    }

    void forget(long key) {
        regions.remove(key);
    }

    /** The context that a call's flags ask for, or null for a host call. */
    synchronized @Nullable ReferenceXpuContext accelerator(OpFlags flags, @Nullable XpuContext given) {
        require(OpFlags.XPU.has(flags), Errno.EBADFLAGS, "the only flag is XPU");
        if (flags.isEmpty()) {
            require(given == null, Errno.EINVAL, "a context needs the XPU flag");
            return null;
        }
        ReferenceXpuContext context = own(given, ReferenceXpuContext.class, "the XPU flag needs a context");
        require(context.equals(accelerator), Errno.EINVAL, "the context is of another domain");
        return context;
    }
}
