package dev.accord.kernel;

import dev.accord.internal.kernel.KernelCode;
import dev.accord.internal.kernel.Translations;
import java.util.List;

/**
 * A kernel with its arguments. Generated binders make these.
 *
 * @param code is internal, as is the constructor: only a binder and the reference's devices may rely on them
 * @param arguments all but the indices, with records taken apart: boxed primitives, {@link Operand}s and {@link Pointer}s
 */
public record KernelCall(KernelCode code, List<Object> arguments) {
    /** The name of the kernel's method. */
    public String name() {
        return code.name();
    }

    /** The translation of all the kernels of its class. */
    public String source(Dialect dialect) {
        return Translations.read(dialect, code.owner(), code.owner().getSimpleName());
    }
}
