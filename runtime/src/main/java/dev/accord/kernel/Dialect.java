package dev.accord.kernel;

import dev.accord.internal.runtime.Resources;

/** A language that kernels are translated to. */
public enum Dialect {
    OPENCL("cl"),
    CUDA("cu");

    private final String extension;

    Dialect(String extension) {
        this.extension = extension;
    }

    /** Reads the resource beside a class that has this name and this dialect's extension. */
    public String read(Class<?> neighbour, String name) {
        return Resources.text(neighbour, name + "." + extension);
    }
}
