package dev.accord.examples;

import dev.accord.compute.Array;
import dev.accord.compute.Compute;
import dev.accord.compute.LaunchSpec;
import dev.accord.compute.Stream;
import dev.accord.kernel.FloatArray;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.kernel.Range;
import dev.accord.reference.Reference;
import java.lang.foreign.MemorySegment;

/**
 * Diffusion on a cylinder. A grid's first and last columns are ghosts of its far side, as they would be of a neighbouring
 * process. One stream works on the interior while another packs the halos and the host exchanges them.
 */
final class HaloStencil {
    private HaloStencil() {}

    @Kernel
    static void diffuse(@Index int i, @Index int j, FloatArray from, FloatArray to) {
        float above = from.get(Math.max(i - 1, 0), j);
        float below = from.get(Math.min(i + 1, from.extent(0) - 1), j);
        to.set(i, j, 0.25f * (above + below + from.get(i, j - 1) + from.get(i, j + 1)));
    }

    @Kernel
    static void pack(@Index int i, FloatArray grid, FloatArray halos) {
        halos.set(i, 0, grid.get(i, 1));
        halos.set(i, 1, grid.get(i, grid.extent(1) - 2));
    }

    @Kernel
    static void unpack(@Index int i, FloatArray halos, FloatArray grid) {
        grid.set(i, grid.extent(1) - 1, halos.get(i, 0));
        grid.set(i, 0, halos.get(i, 1));
    }

    /** Takes a grid with at least two columns between its ghosts, and gives it after some steps. */
    static float[] run(Compute compute, float[] start, int rows, int steps) {
        int columns = start.length / rows;
        Range down = Range.of(rows);
        try (Array<Float> even = compute.array(start, rows, columns);
                Array<Float> odd = compute.array(start, rows, columns);
                Array<Float> outgoing = compute.array(float.class, rows, 2);
                Array<Float> incoming = outgoing.similar();
                Stream interior = compute.createStream();
                Stream halo = compute.createStream()) {
            LaunchSpec onInterior =
                    LaunchSpec.builder().stream(interior).sync(false).build();
            LaunchSpec onHalo = LaunchSpec.builder().stream(halo).sync(false).build();
            for (int step = 0; step < steps; step++) {
                Array<Float> from = step % 2 == 0 ? even : odd;
                Array<Float> to = step % 2 == 0 ? odd : even;
                compute.parallelFor(
                        onInterior, down.by(Range.between(2, columns - 2L)), HaloStencilKernels.diffuse(from, to));
                compute.parallelFor(onHalo, down, HaloStencilKernels.pack(from, outgoing));
                halo.synchronize();
                // With several processes, the send and the receive go here.
                incoming.write(0, MemorySegment.ofArray(outgoing.toHost(float[].class)));
                compute.parallelFor(onHalo, down, HaloStencilKernels.unpack(incoming, from));
                // The edge columns follow the unpacking because they are on its stream.
                Range edges = Range.between(1, columns - 1L, columns - 3L);
                compute.parallelFor(onHalo, down.by(edges), HaloStencilKernels.diffuse(from, to));
                halo.synchronize();
                interior.synchronize();
            }
            return (steps % 2 == 0 ? even : odd).toHost(float[].class);
        }
    }

    public static void main(String[] args) {
        int rows = 256;
        float[] grid = new float[rows * 130];
        grid[rows + rows / 2] = 1000;
        try (Compute compute = Reference.compute().open()) {
            System.out.println("where 1000 was, there is " + run(compute, grid, rows, 100)[rows + rows / 2]);
        }
    }
}
