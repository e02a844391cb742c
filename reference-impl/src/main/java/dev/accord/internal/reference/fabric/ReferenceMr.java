package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Fid;
import dev.accord.fabric.Iovec;
import dev.accord.fabric.Mr;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.ring.Window;
import dev.accord.runtime.InOut;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A memory region. */
final class ReferenceMr extends Child implements Mr {
    /** What peers and local transfers know it by. */
    record Names(long key, long descriptor) {}

    final Names names;
    final @Nullable ReferenceMr base;
    private final List<MemorySegment> memory;
    private final OpFlags access;
    private final MrFlags flags;
    private final MrMode duties;
    private final List<ReferenceCounter> counters = new java.util.concurrent.CopyOnWriteArrayList<>();
    private final Supplier<Clearance> keys;
    private final Window firstBuffer;
    private volatile Clearance clearance;
    private volatile boolean enabled;
    private volatile boolean spent;
    private boolean sealed;
    private boolean hasEndpoint;

    ReferenceMr(
            ReferenceDomain domain,
            List<MemorySegment> memory,
            OpFlags access,
            MrFlags flags,
            Names names,
            @Nullable ReferenceMr base,
            Supplier<Clearance> keys) {
        super(domain);
        this.memory = memory;
        this.access = access;
        this.flags = flags;
        this.names = names;
        this.base = base;
        this.keys = keys;
        this.clearance = keys.get();
        this.duties = domain.regions.duties;
        this.firstBuffer = new Window(memory.getFirst(), firstAddress());
        this.enabled = !duties.has(MrMode.ENDPOINT) && !(duties.has(MrMode.RMA_EVENT) && flags.has(MrFlags.RMA_EVENT));
    }

    static long keySize(MrMode duties) {
        return duties.has(MrMode.RAW) ? 2L * Long.BYTES : Long.BYTES;
    }

    @Override
    public long mrKey() {
        return duties.has(MrMode.RAW) ? FabricApi.KEY_NOTAVAIL : names.key();
    }

    @Override
    public MemorySegment mrDesc() {
        return MemorySegment.ofAddress(names.descriptor());
    }

    @Override
    public long mrRawAttr(MemorySegment rawKey, InOut keySize, long flags) {
        Buffers.answer(MemorySegment.ofArray(new long[] {names.key(), 0}).asSlice(0, keySize(duties)), rawKey, keySize);
        return firstAddress();
    }

    @Override
    public synchronized void mrBind(Fid object, OpFlags events) {
        require(!sealed, Errno.EOPBADSTATE, "the region is already enabled");
        Child child = own(object, Child.class, "a region is bound to an endpoint or a counter");
        require(child.domain.equals(domain), Errno.EDOMAIN, "the object is of another domain");
        if (child instanceof ReferenceCounter counter) {
            require(events.equals(OpFlags.REMOTE_WRITE), Errno.EBADFLAGS, "a region's counter counts REMOTE_WRITE");
            require(
                    !duties.has(MrMode.RMA_EVENT) || flags.has(MrFlags.RMA_EVENT),
                    Errno.EINVAL,
                    "under MR_RMA_EVENT the region must be registered with RMA_EVENT");
            counters.add(counter);
            Shortcuts.forgetAll();
        } else {
            require(
                    child instanceof Endpoint && events.isEmpty(),
                    Errno.EINVAL,
                    "a region is bound to a counter, or with no flags to an endpoint");
            hasEndpoint = true;
        }
    }

    @Override
    public synchronized void mrEnable() {
        require(
                hasEndpoint || !duties.has(MrMode.ENDPOINT),
                Errno.EOPBADSTATE,
                "under MR_ENDPOINT the region needs its endpoint first");
        if (!enabled) {
            clearance = keys.get();
        }
        sealed = true;
        enabled = true;
        Shortcuts.forgetAll();
    }

    /** The reference goes through the process's page tables at each access, so it has nothing to update. */
    @Override
    public void mrRefresh(@Nullable List<Iovec> iov, long count, long flags) {
        require(
                LocalBuffers.of(iov, null, count).buffers().stream().allMatch(this::contains),
                Errno.EINVAL,
                "a buffer is not within the region");
    }

    @Override
    public void close() {
        domain.regions.remove(this);
    }

    boolean isEnabled() {
        return enabled;
    }

    boolean contains(MemorySegment buffer) {
        return buffer.byteSize() == 0
                || memory.stream()
                        .anyMatch(it -> it.heapBase().equals(buffer.heapBase())
                                && buffer.address() >= it.address()
                                && buffer.address() + buffer.byteSize() <= it.address() + it.byteSize());
    }

    /** The memory at an address as peers name it, if all of it is inside and the region allows the sender this use. */
    Optional<List<MemorySegment>> remote(long address, long length, OpFlags use, @Nullable Credential sender) {
        boolean admitted = clearance.equals(Clearance.NONE) || clearance.admits(sender);
        return spent || !admitted ? Optional.empty() : slices(address - firstAddress(), length, use);
    }

    /** In a persistent region, writes a stretch through to its file. That meets {@code COMMIT_COMPLETE}. */
    Errno commit(long address, long length) {
        try {
            if (flags.has(MrFlags.RMA_PMEM)) {
                slices(address - firstAddress(), length, OpFlags.NONE)
                        .orElse(List.of())
                        .forEach(MemorySegment::force);
            }
            return Errno.SUCCESS;
        } catch (UncheckedIOException | IllegalStateException _) {
            return Errno.EIO;
        }
    }

    /** Its one buffer, if a peer's access is no more than a copy by the host's processor. */
    Optional<Window> window(OpFlags use) {
        boolean plain = memory.size() == 1
                && enabled
                && access.has(use)
                && clearance.equals(Clearance.NONE)
                && counters.isEmpty()
                && flags.within(MrFlags.MR_SINGLE_USE.with(MrFlags.RMA_PMEM)).isEmpty()
                && DeviceMemory.deviceOf(memory.getFirst()) == null;
        return plain ? Optional.of(firstBuffer) : Optional.empty();
    }

    long address() {
        return memory.getFirst().address();
    }

    void touched(OpFlags use) {
        spent = flags.has(MrFlags.MR_SINGLE_USE);
        if (use.has(OpFlags.REMOTE_WRITE)) {
            counters.forEach(it -> it.count(true, 0));
        }
    }

    long firstAddress() {
        return duties.has(MrMode.VIRT_ADDR) ? address() : 0;
    }

    private Optional<List<MemorySegment>> slices(long offset, long length, OpFlags use) {
        long size = memory.stream().mapToLong(MemorySegment::byteSize).sum();
        if (offset < 0
                || length < 0
                || length > size - offset
                || !enabled
                || !access.has(use)
                || !memory.stream().allMatch(it -> it.scope().isAlive())) {
            return Optional.empty();
        }
        List<MemorySegment> slices = new ArrayList<>();
        long start = 0;
        for (MemorySegment buffer : memory) {
            long from = Math.max(offset - start, 0);
            long to = Math.min(offset + length - start, buffer.byteSize());
            if (from < to) {
                slices.add(buffer.asSlice(from, to - from));
            }
            start += buffer.byteSize();
        }
        return Optional.of(slices);
    }
}
