package dev.accord.internal.conformance.provider;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;

/** Opens the device that {@code --device} names. The reference's devices run every provider's kernels. */
public final class Devices {
    private Devices() {}

    public static Device open(String name) {
        try {
            return Reference.device(name);
        } catch (IllegalArgumentException e) {
            throw BadInputException.usage(String.valueOf(e.getMessage()), null);
        }
    }
}
