package dev.accord.internal.reference.opencl;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.natives.SignalGuard;
import dev.accord.kernel.Device;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.Dialect;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.Pointer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs translated kernels on an OpenCL device that shares memory with the host. */
public final class OpenClDevice implements Device {
    private static final MemorySegment NULL = MemorySegment.NULL;

    private final OpenCl cl;
    private final MemorySegment device;
    private final MemorySegment context;
    private final String description;
    private final SharedMemory memory;
    private final Map<String, MemorySegment> programs = new HashMap<>();

    /** Some runtimes advance a queue only while a thread waits on it, so each launch has a waiter of its own. */
    private final ExecutorService waiters = Executors.newThreadPerTaskExecutor(
            Thread.ofPlatform().daemon().name("accord-opencl").factory());

    private OpenClDevice(int number) {
        cl = new OpenCl();
        DeviceFinder finder = new DeviceFinder(cl);
        device = finder.find(number);
        description = finder.text(device, OpenCl.DEVICE_NAME) + ", " + finder.text(device, OpenCl.DEVICE_VERSION);
        try (Arena arena = Arena.ofConfined()) {
            context = OpenCl.create(
                    "create a context", cl.createContext, NULL, 1, arena.allocateFrom(ADDRESS, device), NULL, NULL);
        }
        memory = new SharedMemory(cl, context);
    }

    public static Device open(int number) {
        return SignalGuard.around(() -> new OpenClDevice(number));
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public MemorySegment allocateShared(long size) {
        return memory.allocate(size);
    }

    @Override
    public synchronized CompletableFuture<?> launch(int items, KernelCall call, DeviceLibrary library) {
        if (items < 0 || waiters.isShutdown()) {
            throw new IllegalArgumentException(
                    items < 0 ? "a launch cannot have " + items + " work-items" : "the device is closed");
        }
        MemorySegment program = programs.computeIfAbsent(
                library.source(Dialect.OPENCL) + call.source(Dialect.OPENCL),
                source -> SignalGuard.around(() -> build(source)));
        return CompletableFuture.runAsync(
                () -> {
                    if (items > 0) {
                        run(program, items, call);
                    }
                },
                waiters);
    }

    @Override
    public synchronized void close() {
        if (!waiters.isShutdown()) {
            waiters.close();
            programs.values().forEach(cl.releaseProgram::run);
            memory.close();
        }
    }

    private MemorySegment build(String source) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment program = OpenCl.create(
                    "create a program",
                    cl.createProgram,
                    context,
                    1,
                    arena.allocateFrom(ADDRESS, arena.allocateFrom(source)),
                    NULL);
            if (cl.buildProgram.callInt(program, 0, NULL, arena.allocateFrom("-cl-std=CL3.0"), NULL, NULL)
                    != OpenCl.SUCCESS) {
                String log = OpenCl.text((size, value, sizeOut) ->
                        cl.getBuildInfo.callInt(program, device, OpenCl.PROGRAM_BUILD_LOG, size, value, sizeOut));
                cl.releaseProgram.run(program);
                throw new IllegalStateException("OpenCL could not build the kernels:\n" + log);
            }
            return program;
        }
    }

    private void run(MemorySegment program, int items, KernelCall call) {
        Deque<Runnable> cleanUp = new ArrayDeque<>();
        try (Arena arena = Arena.ofConfined()) {
            long[] blocks = memory.kernelStarting();
            cleanUp.push(memory::kernelEnded);
            MemorySegment kernel =
                    OpenCl.create("find " + call.name(), cl.createKernel, program, arena.allocateFrom(call.name()));
            cleanUp.push(() -> cl.releaseKernel.run(kernel));
            MemorySegment queue = OpenCl.create("create a queue", cl.createQueue, context, device, NULL);
            cleanUp.push(() -> cl.releaseQueue.run(queue));

            bind(kernel, 0, items, arena);
            for (int i = 0; i < call.arguments().size(); i++) {
                bind(kernel, i + 1, call.arguments().get(i), arena);
            }
            if (blocks.length > 0) {
                // A kernel reaches its ring and its counters through addresses that are not among its arguments.
                MemorySegment addresses = arena.allocateFrom(JAVA_LONG, blocks);
                OpenCl.check(
                        cl.setExecInfo.callInt(
                                kernel, OpenCl.KERNEL_EXEC_INFO_SVM_PTRS, addresses.byteSize(), addresses),
                        "declare the shared memory");
            }
            OpenCl.check(
                    cl.enqueueKernel.callInt(
                            queue, kernel, 1, NULL, arena.allocateFrom(JAVA_LONG, (long) items), NULL, 0, NULL, NULL),
                    "launch " + call.name());
            OpenCl.check(cl.finish.callInt(queue), "finish " + call.name());
        } finally {
            cleanUp.forEach(Runnable::run);
        }
    }

    private void bind(MemorySegment kernel, int index, Object argument, Arena arena) {
        int status = switch (argument) {
            case Integer value ->
                cl.setArg.callInt(kernel, index, JAVA_INT.byteSize(), arena.allocateFrom(JAVA_INT, value));
            case Long value ->
                cl.setArg.callInt(kernel, index, JAVA_LONG.byteSize(), arena.allocateFrom(JAVA_LONG, value));
            case Pointer pointer -> cl.setSvmArg.callInt(kernel, index, pointer.memory());
            default -> throw new IllegalArgumentException("a kernel cannot be passed " + argument);
        };
        OpenCl.check(status, "set argument " + index);
    }
}
