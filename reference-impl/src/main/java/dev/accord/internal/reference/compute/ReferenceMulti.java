package dev.accord.internal.reference.compute;

import dev.accord.compute.Array;
import dev.accord.compute.LaunchSpec;
import dev.accord.compute.Multi;
import dev.accord.compute.Operator;
import dev.accord.compute.Parts;
import dev.accord.internal.kernel.BoundKernel;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.KernelValue;
import dev.accord.kernel.Operand;
import dev.accord.kernel.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Starts each part's share of a launch, and then waits for them all. */
final class ReferenceMulti implements Multi {
    static final int MOST_PARTS = 1024;

    private static final LaunchSpec STARTING = LaunchSpec.builder().sync(false).build();

    private final List<ReferenceCompute> devices;

    ReferenceMulti(List<ReferenceCompute> devices) {
        this.devices = devices;
    }

    @Override
    public <T> Parts<T> spread(Array<T> array, int ghosts) {
        if (ghosts < 0) {
            throw Problems.invalid("a part cannot have " + ghosts + " ghosts");
        }
        return new ReferenceParts<>(this, devices, ReferenceArray.of(array), ghosts);
    }

    @Override
    public synchronized void parallelFor(Range range, KernelCall body) {
        Cut cut = cut(range, body);
        onEach(part -> devices.get(part).parallelFor(STARTING, share(range, cut, part), bind(body, part)), () -> {});
    }

    @Override
    @SuppressWarnings("unchecked")
    public synchronized <T> T parallelReduce(Range range, Operator op, KernelValue<T> body) {
        Cut cut = cut(range, body.call());
        List<Supplier<Object>> started = new ArrayList<>();
        List<Object> results = new ArrayList<>();
        onEach(
                part -> started.add(devices.get(part)
                        .usual()
                        .begin(Reduction.of(
                                share(range, cut, part),
                                op,
                                null,
                                new KernelValue<>(body.type(), bind(body.call(), part))))),
                () -> started.forEach(it -> results.add(it.get())));
        Reduction whole = Reduction.of(range, op, null, body);
        return (T) results.stream()
                .reduce(whole.init(), (a, b) -> whole.element().combine(whole.fold(), a, b));
    }

    @Override
    public void close() {
        // A later part may use the device that an earlier one opened.
        Problems.despite(
                devices.reversed().stream().<Runnable>map(it -> it::close).toList());
    }

    /** Whatever fails, no part is left running, and none keeps a fault for a later call. */
    private void onEach(IntConsumer start, Runnable collect) {
        List<Runnable> steps = new ArrayList<>();
        steps.add(() -> {
            IntStream.range(0, devices.size()).forEach(start);
            collect.run();
        });
        devices.forEach(it -> steps.add(it::synchronize));
        Problems.despite(steps);
    }

    private Cut cut(Range range, KernelCall body) {
        List<ReferenceParts<?>> operands = BoundKernel.of(body).arguments().stream()
                .filter(Operand.class::isInstance)
                .<ReferenceParts<?>>map(this::parts)
                .toList();
        if (operands.isEmpty()) {
            throw Problems.invalid(
                    "kernel " + body.name() + " is given no parts, so nothing says how to divide its range");
        }
        Cut cut = operands.getFirst().cut;
        if (operands.stream().anyMatch(it -> !it.cut.equals(cut) || it.rank() != range.rank())) {
            throw Problems.invalid(
                    "the parts of a launch need the same last extent and ghosts, and as many dimensions as its range");
        }
        Range.Axis axis = range.axes().getLast();
        if (axis.count() > 0
                && LongStream.of(axis.first(), axis.at(axis.count() - 1))
                        .anyMatch(it -> it < 0 || it >= cut.extent())) {
            throw Problems.invalid("the range's last dimension reaches beyond the extent " + cut.extent());
        }
        return cut;
    }

    private ReferenceParts<?> parts(Object operand) {
        ReferenceParts<?> parts = Handles.own(operand, ReferenceParts.class, "an array");
        if (!parts.owner.equals(this)) {
            throw Problems.foreign("an array");
        }
        return parts;
    }

    private KernelCall bind(KernelCall given, int part) {
        BoundKernel body = BoundKernel.of(given);
        return new BoundKernel(
                body.code(),
                body.arguments().stream()
                        .map(it -> it instanceof Operand<?> ? parts(it).arrays.get(part) : it)
                        .toList());
    }

    private static Range share(Range range, Cut cut, int part) {
        List<Range.Axis> axes = new ArrayList<>(range.axes());
        axes.add(cut.share(axes.removeLast(), part));
        return new Range(axes);
    }
}
