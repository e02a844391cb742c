package dev.accord.kernel;

/** A language that kernels are translated to. */
public enum Dialect {
    OPENCL,
    CUDA
}
