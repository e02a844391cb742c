package dev.accord.kernel;

/** A kernel with its arguments. Only generated binders make these; do not implement it. */
public interface KernelCall {
    /** The name of the kernel's method. */
    String name();
}
