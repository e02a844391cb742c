package dev.accord.examples;

import dev.accord.compute.Array;
import dev.accord.compute.Compute;
import dev.accord.compute.Operator;
import dev.accord.kernel.DoubleArray;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.kernel.Range;
import dev.accord.reference.Reference;

/** Solves Poisson's equation on a rectangle whose edges are held at 0. The matrix is never stored. */
final class ConjugateGradient {
    private static final double TOLERANCE = 1e-10;

    private ConjugateGradient() {}

    /** The product of the five-point matrix and a vector. */
    @Kernel
    static void multiply(@Index int i, @Index int j, DoubleArray p, DoubleArray product) {
        product.set(i, j, 4 * p.get(i, j) - at(p, i - 1, j) - at(p, i + 1, j) - at(p, i, j - 1) - at(p, i, j + 1));
    }

    static double at(DoubleArray grid, int i, int j) {
        return i < 0 || j < 0 || i >= grid.extent(0) || j >= grid.extent(1) ? 0 : grid.get(i, j);
    }

    /** Gives the solution for a right-hand side of two dimensions. */
    static Array<Double> solve(Compute compute, Array<Double> b) {
        long n = b.length();
        long[] extents = {b.extents().get(0), b.extents().get(1)};
        Array<Double> x = compute.zeros(double.class, extents);
        try (Array<Double> residual = b.similar();
                Array<Double> direction = b.similar();
                Array<Double> product = b.similar()) {
            compute.copy(n, b, residual);
            compute.copy(n, b, direction);
            double square = compute.dot(n, residual, residual);
            double enough = square * TOLERANCE * TOLERANCE;
            while (square > enough) {
                compute.parallelFor(Range.of(extents), ConjugateGradientKernels.multiply(direction, product));
                double step = square / compute.dot(n, direction, product);
                compute.axpy(n, step, x, direction);
                compute.axpy(n, -step, residual, product);
                double next = compute.dot(n, residual, residual);
                compute.scal(n, next / square, direction);
                compute.axpy(n, 1.0, direction, residual);
                square = next;
            }
        }
        return x;
    }

    public static void main(String[] args) {
        try (Compute compute = Reference.compute().open()) {
            Array<Double> x = solve(compute, compute.ones(double.class, 127, 63));
            System.out.println("the peak is " + compute.parallelReduce(Operator.MAX, x));
        }
    }
}
