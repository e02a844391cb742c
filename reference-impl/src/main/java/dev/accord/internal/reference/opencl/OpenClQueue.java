package dev.accord.internal.reference.opencl;

import static java.lang.foreign.MemorySegment.NULL;

import dev.accord.internal.kernel.Fault;
import dev.accord.internal.kernel.Fold;
import dev.accord.internal.kernel.KernelCode;
import dev.accord.internal.reference.device.ArrayArgument;
import dev.accord.internal.reference.device.Buffer;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.internal.reference.device.Entry;
import dev.accord.internal.reference.device.KernelNumbers;
import dev.accord.internal.reference.device.Launch;
import dev.accord.internal.reference.device.Queue;
import dev.accord.internal.reference.device.Tile;
import dev.accord.kernel.Dialect;
import dev.accord.kernel.KernelException;
import dev.accord.kernel.Pointer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An in-order command queue. It has kernel objects of its own, since setting their arguments is not thread safe. */
final class OpenClQueue implements Queue {
    private static final int BLOCKING = 1;
    private static final int GPU_THREADS = 256;
    private static final int CPU_THREADS = 4096;
    private static final int GROUPED_THREADS = 256;
    private static final int PARTS_PER_UNIT = 16;

    private record Key(Launch.Program program, String entry) {}

    private final OpenClDevice device;
    private final OpenCl cl;
    private final boolean isCpu;
    private final int parts;
    private final MemorySegment queue;
    private final MemorySegment fault;
    private final Map<Key, OpenClKernel> kernels = new HashMap<>();
    private final KernelNumbers numbers = new KernelNumbers();
    private boolean mayHaveFaulted;
    private int sharingKernels;
    private boolean closed;

    OpenClQueue(OpenClDevice device) {
        this.device = device;
        cl = device.cl;
        isCpu = device.info.isCpu();
        parts = Math.min(MAX_PARTIALS, PARTS_PER_UNIT * device.info.computeUnits());
        try (Arena arena = Arena.ofConfined()) {
            fault = OpenCl.create(
                    "allocate a queue's memory",
                    cl.createBuffer,
                    device.context,
                    OpenCl.MEM_READ_WRITE | OpenCl.MEM_COPY_HOST_PTR,
                    Fault.BYTES,
                    arena.allocate(Fault.BYTES));
        }
        try {
            queue = OpenCl.create("create a queue", cl.createQueue, device.context, device.info.id(), 0L);
        } catch (DeviceException e) {
            cl.releaseBuffer.run(fault);
            throw e;
        }
    }

    @Override
    public long pointer() {
        return queue.address();
    }

    @Override
    public void upload(MemorySegment from, Buffer to, long offset) {
        write(from, handle(to), offset);
    }

    @Override
    public void download(Buffer from, long offset, MemorySegment to) {
        read(handle(from), offset, to);
    }

    @Override
    public void copy(Buffer from, long fromOffset, Buffer to, long toOffset, long bytes) {
        OpenCl.check(
                cl.copyBuffer.callInt(queue, handle(from), handle(to), fromOffset, toOffset, bytes, 0, NULL, NULL),
                "copy an array");
        cl.flush.run(queue);
    }

    @Override
    public void launch(Launch launch) {
        KernelCode code = launch.call().code();
        OpenClKernel kernel = prepare(launch, Entry.isDense(launch) ? Entry.denseName(launch) : Entry.name(launch));
        // OpenCL refuses a size of 0.
        kernel.setLocal(2, Math.max(Long.BYTES, launch.sharedBytes()));
        int usual = code.has(KernelCode.Trait.GEOMETRY) || code.has(KernelCode.Trait.BARRIER)
                ? GROUPED_THREADS
                : isCpu ? CPU_THREADS : GPU_THREADS;
        List<Integer> threads = launch.threads().isEmpty()
                ? Tile.chooseThreads(launch.range(), Math.min(usual, kernel.mostThreads()), device.limits())
                : launch.threads();
        if (threads.get(0) * threads.get(1) * threads.get(2) > kernel.mostThreads()) {
            throw new DeviceException(
                    DeviceException.Reason.LAUNCH_TOO_BIG,
                    "a group of " + code.name() + " can have at most " + kernel.mostThreads() + " threads");
        }
        for (Tile tile : code.isGrouped()
                ? Tile.exact(launch.range(), threads, device.limits())
                : List.of(Tile.covering(launch.range(), threads))) {
            kernel.enqueue(queue, Entry.words(launch, numbers.of(code), tile), tile.sides());
        }
        cl.flush.run(queue);
    }

    /** A tree of work-items is many times slower on a CPU than a loop in each, and a loop starves a GPU. */
    @Override
    public int reduce(Launch launch, Fold fold, Class<?> type, Buffer partials) {
        OpenClKernel kernel = prepare(launch, isCpu ? Entry.chunksName(launch) : Entry.treeName(launch));
        kernel.setBuffer(2, partials.pointer());
        int threads = isCpu ? 1 : Integer.highestOneBit(Math.min(Entry.TREE_THREADS, kernel.mostThreads()));
        int groups = (int) Math.min(parts, Math.ceilDiv(launch.range().size(), threads));
        kernel.enqueue(
                queue,
                Entry.words(launch, numbers.of(launch.call().code()), fold),
                List.of(new Tile.Side(0, 0, groups, threads)));
        cl.flush.run(queue);
        return groups;
    }

    @Override
    public Optional<KernelException> finish() {
        OpenCl.check(cl.finish.callInt(queue), "finish a queue");
        for (; sharingKernels > 0; sharingKernels--) {
            device.memory.kernelEnded();
        }
        if (!mayHaveFaulted) {
            return Optional.empty();
        }
        mayHaveFaulted = false;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment record = arena.allocate(Fault.BYTES, Long.BYTES);
            read(fault, 0, record);
            Optional<KernelException> found = Fault.read(record, numbers::kernel);
            if (found.isPresent()) {
                write(record.fill((byte) 0), fault, 0);
            }
            return found;
        }
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            finish();
        } finally {
            kernels.values().forEach(OpenClKernel::close);
            cl.releaseBuffer.run(fault);
            cl.releaseQueue.run(queue);
        }
    }

    private OpenClKernel prepare(Launch launch, String entry) {
        OpenClKernel kernel = kernels.computeIfAbsent(new Key(launch.program(Dialect.OPENCL), entry), _ -> {
            device.requireOpen();
            OpenClKernel made = new OpenClKernel(device.info, device.programs.of(launch), entry);
            made.setBuffer(1, fault.address());
            return made;
        });
        int index = 3;
        boolean shares = false;
        for (Object argument : Entry.memory(launch)) {
            if (argument instanceof ArrayArgument array) {
                kernel.setBuffer(index++, array.buffer().pointer());
            } else {
                kernel.setShared(index++, ((Pointer) argument).memory());
                shares = true;
            }
        }
        if (shares) {
            sharingKernels++;
            // A kernel reaches its ring and its counters through addresses that are not among its arguments.
            kernel.declareShared(device.memory.kernelStarting());
        }
        mayHaveFaulted |= launch.checked()
                || launch.watch() != null
                || launch.call().code().has(KernelCode.Trait.FAULTS);
        return kernel;
    }

    private void read(MemorySegment buffer, long offset, MemorySegment to) {
        OpenCl.check(
                cl.readBuffer.callInt(queue, buffer, BLOCKING, offset, to.byteSize(), to, 0, NULL, NULL),
                "read an array");
    }

    private void write(MemorySegment from, MemorySegment buffer, long offset) {
        OpenCl.check(
                cl.writeBuffer.callInt(queue, buffer, BLOCKING, offset, from.byteSize(), from, 0, NULL, NULL),
                "write an array");
        // A blocking write promises only that the host's memory may be used again.
        OpenCl.check(cl.finish.callInt(queue), "write an array");
    }

    private static MemorySegment handle(Buffer buffer) {
        return MemorySegment.ofAddress(buffer.pointer());
    }
}
