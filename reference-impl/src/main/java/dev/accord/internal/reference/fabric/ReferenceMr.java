package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.Mr;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.XpuContext;
import dev.accord.runtime.InOut;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A memory region. Peers name places in it by offset, and the caller chooses its key. */
final class ReferenceMr extends Child implements Mr {
    private final MemorySegment memory;
    private final OpFlags access;
    private final long key;

    ReferenceMr(ReferenceDomain domain, MemorySegment memory, OpFlags access, long key) {
        super(domain);
        this.memory = memory;
        this.access = access;
        this.key = key;
    }

    @Override
    public long mrKey() {
        return key;
    }

    @Override
    public @Nullable MemorySegment mrDesc() {
        return null;
    }

    @Override
    public void mrGetXpuDesc(MemorySegment buf, InOut len, OpFlags flags, XpuContext ctx) {
        require(domain.accelerator(flags, ctx) != null, Errno.EINVAL, "the look-up needs the XPU flag");
        Buffers.answer(ReferenceXpuContext.deviceForm(key), buf, len);
    }

    /** A part of the region, if all of it is inside and the region allows this use. */
    Optional<MemorySegment> part(long offset, long length, OpFlags use) {
        boolean inside = offset >= 0 && length >= 0 && length <= memory.byteSize() - offset;
        return inside && access.has(use) && memory.scope().isAlive()
                ? Optional.of(memory.asSlice(offset, length))
                : Optional.empty();
    }

    long address() {
        return memory.address();
    }

    @Override
    public void close() {
        domain.forget(key);
    }
}
