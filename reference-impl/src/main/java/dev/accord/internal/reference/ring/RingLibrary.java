package dev.accord.internal.reference.ring;

import dev.accord.fabric.FabricDevice;
import dev.accord.internal.runtime.Resources;
import dev.accord.kernel.DeviceLibrary;
import dev.accord.kernel.Dialect;

/** The reference's device functions, in Java, OpenCL C and CUDA. */
public final class RingLibrary implements DeviceLibrary {
    private final FabricDevice functions = new JvmFunctions();

    @Override
    public <T> T functions(Class<T> api) {
        return api.cast(functions);
    }

    @Override
    public String source(Dialect dialect) {
        return dialect.read(RingLibrary.class, "platform") + Resources.text(RingLibrary.class, "fi_xpu_device.h");
    }
}
