package dev.accord.internal.reference.opencl;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.natives.SignalGuard;
import dev.accord.internal.reference.device.Backend;
import dev.accord.internal.reference.device.Budget;
import dev.accord.internal.reference.device.Buffer;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.internal.reference.device.Limits;
import dev.accord.internal.reference.device.Queue;
import dev.accord.internal.reference.device.Waiters;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.LaunchPlan;
import dev.accord.runtime.UnavailableException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs translated kernels on a device of OpenCL 1.2 or later. */
public final class OpenClDevice implements Backend {
    private record OpenClBuffer(OpenCl cl, long pointer, long bytes, Budget budget, AtomicBoolean gone)
            implements Buffer {
        @Override
        public void close() {
            if (!gone.getAndSet(true)) {
                cl.releaseBuffer.run(MemorySegment.ofAddress(pointer));
                budget.giveBack(bytes);
            }
        }
    }

    final OpenCl cl;
    final DeviceInfo info;
    final MemorySegment context;
    final SharedMemory memory;
    final Programs programs;

    private final int number;
    private final Limits limits;
    private final Budget budget;
    private final Waiters waiters = new Waiters();
    private volatile boolean closed;

    private OpenClDevice(int number) {
        this.number = number;
        cl = new OpenCl();
        info = new DeviceFinder(cl).find(number);
        limits = info.limits();
        budget = new Budget(info.memoryBytes(), limits.bufferBytes());
        try (Arena arena = Arena.ofConfined()) {
            // Without this, which platform the context is of is left to the implementation.
            MemorySegment properties = arena.allocateFrom(JAVA_LONG, OpenCl.CONTEXT_PLATFORM, info.platformId(), 0);
            context = OpenCl.create(
                    "create a context",
                    cl.createContext,
                    properties,
                    1,
                    arena.allocateFrom(ADDRESS, info.id()),
                    NULL,
                    NULL);
        }
        memory = new SharedMemory(cl, context);
        programs = new Programs(info, context);
    }

    public static Backend open(int number) {
        return SignalGuard.around(() -> new OpenClDevice(number));
    }

    @Override
    public String description() {
        return info.name() + ", " + info.version();
    }

    @Override
    public String kind() {
        return "opencl";
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public int siblings() {
        return new DeviceFinder(cl).all().size();
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public Buffer allocate(long bytes) {
        requireOpen();
        budget.take(bytes);
        try {
            MemorySegment buffer = OpenCl.create(
                    "allocate " + bytes + " bytes", cl.createBuffer, context, OpenCl.MEM_READ_WRITE, bytes, NULL);
            return new OpenClBuffer(cl, buffer.address(), bytes, budget, new AtomicBoolean());
        } catch (DeviceException e) {
            budget.giveBack(bytes);
            throw e;
        }
    }

    /** Ordinary memory, since OpenCL has no portable way to pin any. */
    @Override
    public MemorySegment allocatePinned(long bytes) {
        return Arena.ofAuto().allocate(bytes, 128);
    }

    @Override
    public MemorySegment allocateShared(long size) {
        if (!info.sharesMemory()) {
            throw new UnavailableException(info.name()
                    + " has no fine-grained shared memory with atomics, which a running kernel needs to reach the host"
                    + DeviceFinder.ADVICE);
        }
        return memory.allocate(size);
    }

    @Override
    public MemorySegment map(MemorySegment pages) {
        if (!info.reachesAllMemory()) {
            throw new UnavailableException(
                    info.name() + " reaches only memory that it has allocated; use Device.allocateShared");
        }
        return pages;
    }

    @Override
    public boolean hasSubgroups() {
        return info.hasSubgroups();
    }

    @Override
    public Queue createQueue() {
        requireOpen();
        return new OpenClQueue(this);
    }

    @Override
    public CompletableFuture<?> launch(LaunchPlan plan, KernelCall call, DeviceLibrary library) {
        return waiters.launch(this, plan, call, library);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            waiters.close();
            programs.close();
            memory.close();
        }
    }

    /** A released context is freed memory, which a runtime does not check. */
    void requireOpen() {
        if (closed) {
            throw new IllegalArgumentException("the device is closed");
        }
    }
}
