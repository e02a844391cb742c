package dev.accord.internal.kernel;

import dev.accord.kernel.Dialect;
import dev.accord.kernel.KernelCall;
import java.util.List;

/**
 * A kernel call, as binders make it and devices run it.
 *
 * @param arguments all but the indices, with records taken apart: boxed primitives, operands and pointers
 */
public record BoundKernel(KernelCode code, List<Object> arguments) implements KernelCall {
    public static BoundKernel of(KernelCall call) {
        if (call instanceof BoundKernel bound) {
            return bound;
        }
        throw new IllegalArgumentException("the call of " + call.name() + " was not made by a generated binder");
    }

    @Override
    public String name() {
        return code.name();
    }

    /** The translation of all the kernels of its class. */
    public String source(Dialect dialect) {
        return Translations.read(dialect, code.owner(), code.owner().getSimpleName());
    }
}
