package dev.accord.internal.generator.c;

/** A language for device code. */
public enum Platform {
    CUDA("__device__"),
    HIP("__device__"),
    SYCL("SYCL_EXTERNAL"),
    OPENCL("");

    private final String qualifier;

    Platform(String qualifier) {
        this.qualifier = qualifier;
    }

    /** What marks a function as one that kernels call. */
    String qualifier() {
        return qualifier;
    }
}
