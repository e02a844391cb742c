package dev.accord.examples;

import dev.accord.compute.Array;
import dev.accord.compute.Compute;
import dev.accord.kernel.FloatArray;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.reference.Reference;

/** Two kernels, on whichever back end {@code accord backend} has chosen. */
final class AxpyDot {
    private AxpyDot() {}

    // tag::kernels[]
    @Kernel
    static void axpy(@Index int i, float alpha, FloatArray x, FloatArray y) {
        x.set(i, x.get(i) + alpha * y.get(i));
    }

    @Kernel
    static float dot(@Index int i, FloatArray x, FloatArray y) {
        return x.get(i) * y.get(i);
    }
    // end::kernels[]

    public static void main(String[] args) {
        // tag::launch[]
        try (Compute compute = Reference.compute().open()) {
            int n = 100_000;
            Array<Float> x = compute.ones(float.class, n);
            Array<Float> y = compute.fill(2f, n);
            compute.parallelFor(n, AxpyDotKernels.axpy(1.5f, x, y));
            float sum = compute.parallelReduce(n, AxpyDotKernels.dot(x, y));
            System.out.println(sum + " on " + compute.backend());
        }
        // end::launch[]
    }
}
