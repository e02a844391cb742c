package dev.accord.internal.reference.cuda;

import dev.accord.internal.natives.SignalGuard;
import dev.accord.internal.reference.device.Backend;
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
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs translated kernels on an NVIDIA GPU, through the driver API of CUDA 12 or later. */
public final class CudaDevice implements Backend {
    private static final long ZEROED_AT_ONCE = 16 << 20;

    /** The context may outlive the device, and would then refuse other pages at the same address. */
    private record Mapping(MemorySegment pages, Runnable undo) {}

    final Context context;
    final Modules modules;
    final FaultRecords faults;
    final Grids grids;

    private final int number;
    private final Gpu gpu;
    private final Compiler compiler;
    private final Limits limits;
    private final NavigableMap<Long, MemorySegment> own = new ConcurrentSkipListMap<>();
    private final List<Mapping> mappings = new CopyOnWriteArrayList<>();
    private final Waiters waiters = new Waiters();
    private final Courier courier = new Courier(this);
    private final AtomicBoolean closed = new AtomicBoolean();

    private CudaDevice(Driver driver, int number) {
        this.number = number;
        gpu = Gpu.find(driver, number);
        compiler = Toolkit.ofEnvironment().compilerFor(driver.release());
        limits = gpu.limits();
        grids = new Grids(gpu.multiprocessors(), limits);
        context = new Context(gpu);
        modules = new Modules(
                context,
                limits,
                compiler,
                () -> Toolkit.ofEnvironment().withHeadersFor(driver.release()),
                gpu.architecture());
        faults = new FaultRecords(context);
    }

    /**
     * Opens a GPU by the driver's number.
     *
     * @throws UnavailableException if there is no driver, no such GPU or no compiler, or the GPU cannot be had
     */
    public static CudaDevice open(int number) {
        try {
            return SignalGuard.around(() -> new CudaDevice(Driver.load(), number));
        } catch (DeviceException e) {
            throw new UnavailableException(e.getMessage() + "; see what nvidia-smi says of cuda:" + number);
        }
    }

    @Override
    public String description() {
        return String.join(
                ", ", gpu.name(), gpu.architecture(), "CUDA " + gpu.driver().release(), compiler.description());
    }

    @Override
    public String kind() {
        return "cuda";
    }

    @Override
    public int number() {
        return number;
    }

    @Override
    public int siblings() {
        return gpu.driver().deviceCount();
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public Buffer allocate(long bytes) {
        requireOpen();
        if (bytes > limits.bufferBytes()) {
            throw new DeviceException(
                    DeviceException.Reason.OUT_OF_MEMORY,
                    "the device has no room for " + bytes + " bytes: it has " + limits.bufferBytes() + " in all");
        }
        return CudaBuffer.allocate(context, bytes);
    }

    @Override
    public MemorySegment allocatePinned(long bytes) {
        return allocateHost(bytes, Constant.CU_MEMHOSTALLOC_PORTABLE.value);
    }

    @Override
    public MemorySegment allocateShared(long size) {
        if (!gpu.mapsHostMemory()) {
            throw new UnavailableException(
                    gpu.name() + " cannot map the host's memory, which a running kernel needs to reach the host");
        }
        return allocateHost(size, Constant.CU_MEMHOSTALLOC_PORTABLE.value | Constant.CU_MEMHOSTALLOC_DEVICEMAP.value);
    }

    @Override
    public MemorySegment allocateOwn(long size) {
        if (size < 0) {
            throw new IllegalArgumentException("cannot allocate " + size + " bytes");
        }
        Buffer buffer = allocate(Math.max(1, size));
        MemorySegment whole = MemorySegment.ofAddress(buffer.pointer()).reinterpret(size);
        own.put(whole.address(), whole);
        MemorySegment memory = whole.reinterpret(Arena.ofAuto(), gone -> {
            own.remove(gone.address());
            buffer.close();
        });
        MemorySegment zeros = Arena.ofAuto().allocate(Math.min(size, ZEROED_AT_ONCE));
        for (long at = 0; at < size; at += ZEROED_AT_ONCE) {
            write(zeros.asSlice(0, Math.min(ZEROED_AT_ONCE, size - at)), memory.asSlice(at));
        }
        return memory;
    }

    @Override
    public Optional<MemorySegment> ownAllocation(long address) {
        return Optional.ofNullable(own.floorEntry(address))
                .map(Map.Entry::getValue)
                .filter(it -> address - it.address() < it.byteSize());
    }

    @Override
    public void write(MemorySegment from, MemorySegment to) {
        requireOpen();
        courier.write(from, to);
    }

    @Override
    public void read(MemorySegment from, MemorySegment to) {
        requireOpen();
        courier.read(from, to);
    }

    @Override
    public MemorySegment map(MemorySegment pages) {
        requireOpen();
        String what = "map " + pages.byteSize() + " bytes of the host's memory";
        context.call(
                what,
                DriverFunction.REGISTER_HOST,
                pages,
                pages.byteSize(),
                Constant.CU_MEMHOSTREGISTER_PORTABLE.value | Constant.CU_MEMHOSTREGISTER_DEVICEMAP.value);
        mappings.add(new Mapping(pages, context.own(pages.address(), DriverFunction.UNREGISTER_HOST)));
        return MemorySegment.ofAddress(context.get(what, DriverFunction.MAPPED_ADDRESS, pages, 0))
                .reinterpret(pages.byteSize());
    }

    @Override
    public boolean hasSubgroups() {
        return true;
    }

    @Override
    public Queue createQueue() {
        requireOpen();
        return new CudaQueue(this);
    }

    @Override
    public CompletableFuture<?> launch(LaunchPlan plan, KernelCall call, DeviceLibrary library) {
        return waiters.launch(this, plan, call, library);
    }

    @Override
    public void close() {
        waiters.close();
        if (!closed.getAndSet(true)) {
            courier.close();
            modules.close();
            faults.close();
            mappings.forEach(it -> it.undo().run());
            context.close();
        }
    }

    private MemorySegment allocateHost(long bytes, int flags) {
        requireOpen();
        if (bytes < 0) {
            throw new IllegalArgumentException("cannot allocate " + bytes + " bytes");
        }
        long address = context.get(
                "pin " + bytes + " bytes of the host's memory",
                DriverFunction.ALLOCATE_HOST,
                Math.max(1, bytes),
                flags);
        Runnable free = context.own(address, DriverFunction.FREE_HOST);
        return MemorySegment.ofAddress(address)
                .reinterpret(bytes, Arena.ofAuto(), _ -> free.run())
                .fill((byte) 0);
    }

    private void requireOpen() {
        if (closed.get()) {
            throw new IllegalArgumentException("the device is closed");
        }
    }
}
