package dev.accord.kernel;

import java.util.List;

/**
 * A kernel with its arguments. Generated binders make these.
 *
 * @param owner the class that declares the kernel
 * @param arguments each an {@link Integer}, a {@link Long} or a {@link Pointer}
 * @param body runs the Java method itself, as one work-item
 */
public record KernelCall(Class<?> owner, String name, List<Object> arguments, Runnable body) {
    /** The translation of all the owner's kernels. */
    public String source(Dialect dialect) {
        return dialect.read(owner, owner.getSimpleName());
    }
}
