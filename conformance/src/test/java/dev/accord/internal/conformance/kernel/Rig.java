package dev.accord.internal.conformance.kernel;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.kernel.BoundKernel;
import dev.accord.internal.kernel.Fold;
import dev.accord.internal.reference.device.ArrayArgument;
import dev.accord.internal.reference.device.Backend;
import dev.accord.internal.reference.device.Buffer;
import dev.accord.internal.reference.device.Launch;
import dev.accord.internal.reference.device.Queue;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.KernelValue;
import dev.accord.kernel.Operand;
import dev.accord.kernel.Range;
import dev.accord.reference.Reference;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A back end and one queue, driven with no API above them. Each call waits for its work, and throws its fault. */
final class Rig implements AutoCloseable {
    /** An array on the device. */
    final class Array<T> implements Operand<T> {
        private final ArrayArgument argument;
        private final long bytes;

        private Array(Class<?> type, MemorySegment values, long... extents) {
            bytes = values.byteSize();
            argument = new ArrayArgument(
                    device.allocate(bytes), type, LongStream.of(extents).boxed().toList());
            buffers.add(argument.buffer());
            queue.upload(Arena.ofAuto().allocate(bytes).copyFrom(values), argument.buffer(), 0);
        }

        long[] longs() {
            return download().toArray(JAVA_LONG);
        }

        int[] ints() {
            return download().toArray(JAVA_INT);
        }

        float[] floats() {
            return download().toArray(JAVA_FLOAT);
        }

        double[] doubles() {
            return download().toArray(JAVA_DOUBLE);
        }

        private MemorySegment download() {
            MemorySegment values = Arena.ofAuto().allocate(bytes, Long.BYTES);
            queue.download(argument.buffer(), 0, values);
            return values;
        }
    }

    private static final long SHARED_BYTES = 1024;

    final Backend device;
    private final Queue queue;
    private final List<Buffer> buffers = new ArrayList<>();

    Rig(String name) {
        device = (Backend) Reference.device(name);
        queue = device.createQueue();
    }

    /** Zeros. */
    Array<Long> longs(long... extents) {
        return new Array<>(
                long.class,
                MemorySegment.ofArray(new long[(int) Range.of(extents).size()]),
                extents);
    }

    Array<Long> array(long[] values) {
        return new Array<>(long.class, MemorySegment.ofArray(values), values.length);
    }

    Array<Integer> array(int[] values) {
        return new Array<>(int.class, MemorySegment.ofArray(values), values.length);
    }

    Array<Float> array(float[] values) {
        return new Array<>(float.class, MemorySegment.ofArray(values), values.length);
    }

    Array<Double> array(double[] values) {
        return new Array<>(double.class, MemorySegment.ofArray(values), values.length);
    }

    void run(Range range, KernelCall call) {
        run(range, call, List.of(), false);
    }

    void run(Range range, KernelCall call, List<Integer> threads, boolean checked) {
        queue.launch(launch(range, call, threads, checked));
        finish();
    }

    /** Gives the result as a double, which holds each that the tests have. */
    double reduce(Range range, Fold fold, KernelValue<?> value) {
        return reduce(range, fold, value, false);
    }

    double reduce(Range range, Fold fold, KernelValue<?> value, boolean checked) {
        Array<Long> partials = longs(Queue.MAX_PARTIALS);
        int count = queue.reduce(
                launch(range, value.call(), List.of(), checked), fold, value.type(), partials.argument.buffer());
        finish();
        MemorySegment values = partials.download();
        return IntStream.range(0, count)
                .mapToDouble(i -> switch (value.type().getName()) {
                    case "int" -> values.getAtIndex(JAVA_INT, i);
                    case "long" -> (double) values.getAtIndex(JAVA_LONG, i);
                    case "float" -> values.getAtIndex(JAVA_FLOAT, i);
                    default -> values.getAtIndex(JAVA_DOUBLE, i);
                })
                .reduce(fold::apply)
                .orElseThrow();
    }

    @Override
    public void close() {
        queue.close();
        buffers.forEach(Buffer::close);
        device.close();
    }

    private void finish() {
        queue.finish().ifPresent(fault -> {
            throw fault;
        });
    }

    private static Launch launch(Range range, KernelCall call, List<Integer> threads, boolean checked) {
        List<Object> arguments = BoundKernel.of(call).arguments().stream()
                .map(it -> it instanceof Rig.Array<?> array ? array.argument : it)
                .toList();
        return new Launch(
                new BoundKernel(BoundKernel.of(call).code(), arguments),
                range,
                threads,
                BoundKernel.of(call).code().usesSharedMemory() ? SHARED_BYTES : 0,
                checked,
                DeviceLibrary.NONE);
    }
}
