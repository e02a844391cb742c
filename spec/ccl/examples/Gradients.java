package dev.accord.examples;

import dev.accord.ccl.CclApi;
import dev.accord.ccl.Comm;
import dev.accord.ccl.DataType;
import dev.accord.ccl.RedOp;
import dev.accord.compute.Array;
import dev.accord.compute.Compute;
import dev.accord.compute.ComputeApi;
import dev.accord.compute.LaunchSpec;
import dev.accord.compute.Stream;
import dev.accord.kernel.Device;
import dev.accord.kernel.FloatArray;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.kernel.Range;
import dev.accord.reference.Reference;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Data-parallel training on two devices of one thread. Each has half of the samples and a copy of a linear model. At
 * every step they average their gradients, and the host waits only after the last.
 */
final class Gradients {
    private static final float[] TRUTH = {2, -3, 0.5f, 4};
    private static final int SAMPLES = 64;
    private static final int STEPS = 100;
    private static final float RATE = 0.5f;

    /** What one device has. */
    private record Replica(
            Compute compute,
            Stream stream,
            Array<Float> inputs,
            Array<Float> labels,
            Array<Float> weights,
            Array<Float> gradient) {
        LaunchSpec later() {
            return LaunchSpec.builder().stream(stream).sync(false).build();
        }
    }

    private Gradients() {}

    /** The slope of the mean squared error along one weight. */
    @Kernel
    static void slope(@Index int k, FloatArray inputs, FloatArray labels, FloatArray weights, FloatArray gradient) {
        float sum = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            float error = -labels.get(sample);
            for (int j = 0; j < weights.length(); j++) {
                error += weights.get(j) * inputs.get(j, sample);
            }
            sum += 2 * error * inputs.get(k, sample);
        }
        gradient.set(k, sum / SAMPLES);
    }

    @Kernel
    static void descend(@Index int k, FloatArray weights, FloatArray gradient) {
        weights.set(k, weights.get(k) - RATE * gradient.get(k));
    }

    /** Takes a kind of device. Where the machine has only one of that kind, it is opened twice. */
    public static void main(String[] args) {
        try (Device device = Reference.device(args.length == 0 ? "jvm" : args[0])) {
            ComputeApi api = Reference.compute(device);
            try (Compute first = api.open(0);
                    Compute second = api.open(1 % api.deviceCount())) {
                List<Replica> replicas = List.of(replica(first, 0), replica(second, 1));
                train(Reference.ccl(List.of(first, second)), replicas);
                for (int rank = 0; rank < replicas.size(); rank++) {
                    System.out.print("device " + rank % api.deviceCount() + " has");
                    for (float weight : replicas.get(rank).weights().toHost(float[].class)) {
                        System.out.printf(Locale.ROOT, " %.3f", weight);
                    }
                    System.out.println();
                }
            }
        }
    }

    private static void train(CclApi ccl, List<Replica> replicas) {
        // tag::train[]
        List<Comm> comms = ccl.commInitAll(replicas.size(), null);
        Range all = Range.of(TRUTH.length);
        for (int step = 0; step < STEPS; step++) {
            for (Replica it : replicas) {
                it.compute()
                        .parallelFor(
                                it.later(),
                                all,
                                GradientsKernels.slope(it.inputs(), it.labels(), it.weights(), it.gradient()));
            }
            ccl.groupStart();
            for (int rank = 0; rank < replicas.size(); rank++) {
                MemorySegment gradient =
                        MemorySegment.ofAddress(replicas.get(rank).gradient().nativePointer());
                MemorySegment stream =
                        MemorySegment.ofAddress(replicas.get(rank).stream().nativePointer());
                ccl.allReduce(gradient, gradient, TRUTH.length, DataType.FLOAT32, RedOp.AVG, comms.get(rank), stream);
            }
            ccl.groupEnd();
            for (Replica it : replicas) {
                it.compute().parallelFor(it.later(), all, GradientsKernels.descend(it.weights(), it.gradient()));
            }
        }
        replicas.forEach(it -> it.stream().synchronize());
        comms.forEach(Comm::commDestroy);
        // end::train[]
    }

    /** A rank's samples have only every other feature, so neither rank could learn the model alone. */
    private static Replica replica(Compute compute, int rank) {
        Random random = new Random(rank);
        float[] inputs = new float[TRUTH.length * SAMPLES];
        float[] labels = new float[SAMPLES];
        for (int i = rank; i < inputs.length; i += 2) {
            inputs[i] = random.nextFloat(-1, 1);
            labels[i / TRUTH.length] += TRUTH[i % TRUTH.length] * inputs[i];
        }
        return new Replica(
                compute,
                compute.createStream(),
                compute.array(inputs, TRUTH.length, SAMPLES),
                compute.array(labels),
                compute.zeros(float.class, TRUTH.length),
                compute.zeros(float.class, TRUTH.length));
    }
}
