package dev.accord.internal.reference.compute;

import dev.accord.compute.LaunchSpec;
import dev.accord.compute.Stream;
import dev.accord.internal.kernel.BoundKernel;
import dev.accord.internal.reference.device.ArrayArgument;
import dev.accord.internal.reference.device.Buffer;
import dev.accord.internal.reference.device.DeviceException;
import dev.accord.internal.reference.device.Launch;
import dev.accord.internal.reference.device.Queue;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.KernelException;
import dev.accord.kernel.Operand;
import dev.accord.kernel.Range;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A queue, with the arrays that its unfinished work uses. Its lock keeps threads from using the queue at once. */
final class ReferenceStream implements Stream {
    static final LaunchSpec WAITING = LaunchSpec.builder().build();

    /** Device memory that is no array of the user's. */
    private record Scratch(ArrayArgument argument) implements Operand<Object> {}

    final ReferenceCompute owner;
    private final Backlog queue;
    private final Staging staging;
    private final Set<Storage> inUse = new HashSet<>();
    private @Nullable Buffer partials;
    private boolean closed;

    ReferenceStream(ReferenceCompute owner) {
        this.owner = owner;
        staging = new Staging(owner.device);
        try {
            queue = new Backlog(owner.device.createQueue());
        } catch (DeviceException e) {
            throw Problems.of(e);
        }
    }

    void launch(LaunchSpec spec, Range range, KernelCall call) {
        work(spec.sync(), () -> start(spec, range, call));
    }

    /** Starts a reduction, and gives what waits for it. Nothing else may be reduced on this stream in between. */
    synchronized Supplier<Object> begin(Reduction reduction) {
        int[] count = {0};
        work(false, () -> count[0] = start(reduction));
        return () -> {
            Object[] result = {reduction.init()};
            work(true, () -> {
                if (count[0] > 0) {
                    long bytes = count[0] * Element.of(reduction.body().type()).bytes;
                    MemorySegment values = staging.fetch(queue, partials(), 0, bytes);
                    result[0] = reduction.element().fold(reduction.fold(), reduction.init(), values, count[0]);
                }
            });
            return result[0];
        };
    }

    synchronized Object reduce(Reduction reduction) {
        return begin(reduction).get();
    }

    void reduce(Reduction reduction, ReferenceArray<?> result, boolean wait) {
        if (result.length() == 0 || result.element != reduction.element()) {
            throw Problems.invalid(
                    "the result needs an array with a " + reduction.element().type + " in it, not " + result);
        }
        work(wait, () -> {
            use(result);
            int count = start(reduction);
            Scratch scratch =
                    new Scratch(new ArrayArgument(partials(), reduction.body().type(), List.of((long) count)));
            start(
                    WAITING,
                    Range.of(1),
                    Typed.finish(reduction.element(), scratch, count, reduction.fold(), reduction.init(), result));
        });
    }

    void upload(MemorySegment from, ReferenceArray<?> to, long offset) {
        work(true, () -> staging.upload(queue, from, use(to), offset));
    }

    void download(ReferenceArray<?> from, long offset, MemorySegment to) {
        work(true, () -> staging.download(queue, use(from), offset, to));
    }

    void copy(ReferenceArray<?> from, ReferenceArray<?> to, long bytes) {
        work(true, () -> {
            Buffer source = use(from);
            Buffer target = use(to);
            if (bytes > 0 && !from.equals(to)) {
                queue.copy(source, 0, target, 0, bytes);
            }
        });
    }

    void host(List<ReferenceArray<?>> arrays, Consumer<Queue> task) {
        work(false, () -> {
            arrays.forEach(this::use);
            queue.host(task);
        });
    }

    @Override
    public void synchronize() {
        work(true, () -> {});
    }

    @Override
    public synchronized long nativePointer() {
        checkOpen();
        Guest.admit(queue.pointer(), this);
        return queue.pointer();
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        try {
            synchronize();
        } finally {
            closed = true;
            owner.forget(this);
            Guest.dismiss(queue.pointer());
            end();
        }
    }

    private void end() {
        try {
            queue.close();
            if (partials != null) {
                partials.close();
            }
        } catch (DeviceException e) {
            throw Problems.of(e);
        } finally {
            releaseArrays();
        }
    }

    private synchronized void work(boolean wait, Runnable calls) {
        checkOpen();
        try {
            calls.run();
            if (wait) {
                Optional<KernelException> fault = queue.finish();
                releaseArrays();
                if (fault.isPresent()) {
                    throw Problems.of(fault.get());
                }
            }
        } catch (DeviceException e) {
            throw Problems.of(e);
        }
    }

    private void releaseArrays() {
        inUse.forEach(Storage::release);
        inUse.clear();
    }

    private void start(LaunchSpec spec, Range range, KernelCall call) {
        Launch launch = prepare(spec, range, call);
        if (range.size() > 0) {
            queue.launch(launch);
        }
    }

    private int start(Reduction reduction) {
        Launch launch = prepare(WAITING, reduction.range(), reduction.body().call());
        return reduction.range().size() == 0
                ? 0
                : queue.reduce(launch, reduction.fold(), reduction.body().type(), partials());
    }

    private Launch prepare(LaunchSpec spec, Range range, KernelCall given) {
        BoundKernel call = BoundKernel.of(given);
        Geometry geometry = owner.geometry;
        geometry.check(call.code(), range);
        List<Integer> threads = geometry.threads(spec, range);
        long sharedBytes = geometry.sharedBytes(spec, call.code());
        List<Object> arguments = new ArrayList<>(call.arguments());
        arguments.replaceAll(it -> it instanceof Operand<?> operand ? resolve(operand) : it);
        return new Launch(
                new BoundKernel(call.code(), arguments),
                range,
                threads,
                sharedBytes,
                owner.isChecked(),
                DeviceLibrary.NONE);
    }

    private ArrayArgument resolve(Operand<?> operand) {
        if (operand instanceof Scratch scratch) {
            return scratch.argument();
        }
        ReferenceArray<?> array = ReferenceArray.of(operand);
        use(array);
        return array.argument();
    }

    private Buffer use(ReferenceArray<?> array) {
        if (!array.owner.equals(owner)) {
            throw Problems.foreign("the array " + array);
        }
        Storage storage = array.storage();
        if (!inUse.contains(storage)) {
            storage.retain();
            inUse.add(storage);
        }
        return storage.buffer;
    }

    private Buffer partials() {
        if (partials == null) {
            partials = owner.device.allocate((long) Queue.MAX_PARTIALS * Long.BYTES);
        }
        return partials;
    }

    private void checkOpen() {
        if (closed) {
            throw Problems.closed("the stream");
        }
    }
}
