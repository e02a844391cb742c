package dev.accord.internal.reference.rma.device;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.accord.internal.reference.ring.Backstage;
import dev.accord.internal.reference.ring.Proxy;
import dev.accord.internal.reference.ring.Words64;
import dev.accord.internal.runtime.Backoff;
import dev.accord.kernel.Device;
import dev.accord.kernel.KernelCall;
import dev.accord.rma.DeviceWin;
import dev.accord.rma.ErrorClass;
import dev.accord.rma.RmaException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The device side of a window at one rank. */
public final class DeviceWindow implements AutoCloseable {
    /** The window's hint that says how its kernels' operations are flushed: {@code counters} or {@code queues}. */
    public static final String FLUSH_KEY = "accord_device_flush";

    private static final Backoff BACKOFF = new Backoff(1_000_000, 1, 50_000, 50_000);

    /** Each who asks about a dynamic window polls for the answer. */
    private static final int MOST_ASKING = 16;

    /** By the addresses of their channels. */
    private static final Map<Long, DeviceWindow> OPEN = new ConcurrentHashMap<>();

    private static final AtomicInteger TENANCIES = new AtomicInteger();

    final Channel channel;
    final Targets targets;
    final JvmFlush jvmFlush;

    /** A {@code struct rma_target} for each rank. */
    final MemorySegment table;

    private final DeviceAccess access;
    private final List<Extent> extents;
    private final Lookups lookups;
    private final Semaphore asking = new Semaphore(MOST_ASKING);

    /** Tells its handles from those of the channel's earlier windows. It is never 0. */
    private final int tenancy = TENANCIES.updateAndGet(it -> it % Integer.MAX_VALUE + 1);

    /** Launches that have ended before their transfers, whose buffers the collector must not free. */
    private final Queue<KernelCall> unfinished = new ConcurrentLinkedQueue<>();

    DeviceWindow(DeviceAccess access, Channel channel, Targets targets) {
        this.access = access;
        this.channel = channel;
        this.targets = targets;
        this.jvmFlush = new JvmFlush(channel);
        this.lookups = new Lookups(channel.block, this);
        this.extents = IntStream.range(0, targets.isDynamic() ? 0 : targets.size())
                .mapToObj(targets::extent)
                .toList();
        this.table = channel.port.device.allocateShared(targets.size() * Layout.TARGET_BYTES);
        for (int rank = 0; rank < targets.size(); rank++) {
            MemorySegment row = table.asSlice(rank * Layout.TARGET_BYTES);
            channel.port.describePeer(targets.name(rank), row);
            if (!targets.isDynamic()) {
                Extent it = extents.get(rank);
                Layout.store(row, Long.BYTES, it.address(), it.key(), it.bytes(), it.unit());
            }
        }
        Layout.store(
                channel.block,
                Layout.TENANCY,
                tenancy,
                table.address(),
                targets.size(),
                targets.procNull(),
                targets.isDynamic() ? 1 : 0);
        OPEN.put(channel.block.address(), this);
        if (targets.isDynamic()) {
            Proxy.add(lookups);
        }
    }

    /** Fills in a handle. A window may have several. */
    public void export(DeviceWin handle) {
        MemorySegment memory = handle.pointer().memory();
        if (memory.byteSize() < DeviceWin.STORAGE || !memory.isNative() || memory.address() % Long.BYTES != 0) {
            throw new RmaException(
                    ErrorClass.ERR_ARG,
                    "a device handle needs " + DeviceWin.STORAGE + " bytes that kernels can reach, aligned to 8");
        }
        MemorySegment image = MemorySegment.ofArray(new long[] {0, channel.block.address()});
        image.set(JAVA_INT, 0, tenancy);
        image.set(JAVA_INT, Integer.BYTES, Backstage.PROVIDER_ID);
        channel.port.device.write(image, memory);
    }

    /** Completes the operations that kernels have issued, at the origin and at every target. None may be issuing more. */
    public void flush() {
        long lastWork = System.nanoTime();
        while (!channel.reap()) {
            if (Thread.currentThread().isInterrupted() || !equals(OPEN.get(channel.block.address()))) {
                throw new RmaException(ErrorClass.ERR_OTHER, "the flush was given up before kernels' operations ended");
            }
            if (Backstage.help()) {
                lastWork = System.nanoTime();
            } else {
                BACKOFF.rest(System.nanoTime() - lastWork);
            }
        }
        unfinished.clear();
        long failures = channel.takeFailures();
        if (failures > 0) {
            throw new RmaException(ErrorClass.ERR_OTHER, failures + " of the transfers that kernels posted failed");
        }
    }

    /** Makes its handles invalid. It waits for nothing. */
    @Override
    public void close() {
        if (OPEN.remove(channel.block.address(), this)) {
            Words64.release(channel.block, Layout.TENANCY, 0);
            Proxy.remove(lookups);
            access.release(this);
        }
    }

    /** Null unless the handle is of a window that is open. */
    static @Nullable DeviceWindow of(DeviceWin handle) {
        MemorySegment memory = handle.pointer().memory();
        if (memory.byteSize() < DeviceWin.STORAGE
                || memory.get(JAVA_INT_UNALIGNED, Integer.BYTES) != Backstage.PROVIDER_ID) {
            return null;
        }
        DeviceWindow window = OPEN.get(memory.get(JAVA_LONG_UNALIGNED, Long.BYTES));
        return window != null && window.tenancy == memory.get(JAVA_INT_UNALIGNED, 0) ? window : null;
    }

    static List<DeviceWindow> on(Device device) {
        return OPEN.values().stream()
                .filter(it -> it.channel.port.device.equals(device))
                .toList();
    }

    void keepUntilComplete(KernelCall ended) {
        if (channel.isIdle()) {
            unfinished.clear();
        } else {
            unfinished.add(ended);
        }
    }

    boolean isNobody(int rank) {
        return rank == targets.procNull();
    }

    ErrorClass checkRank(int rank) {
        return (rank >= 0 && rank < targets.size()) || isNobody(rank) ? ErrorClass.SUCCESS : ErrorClass.ERR_RANK;
    }

    /** Where some bytes at a displacement lie, or nothing if they are not all in the window. */
    Optional<Extent> locate(int rank, long disp, long bytes) {
        if (targets.isDynamic()) {
            asking.acquireUninterruptibly();
            try {
                return targets.attached(rank, disp, bytes);
            } finally {
                asking.release();
            }
        }
        Extent all = extents.get(rank);
        return bytes <= all.bytes() && disp >= 0 && disp <= (all.bytes() - bytes) / all.unit()
                ? Optional.of(new Extent(all.address() + disp * all.unit(), all.key(), bytes, 1))
                : Optional.empty();
    }
}
