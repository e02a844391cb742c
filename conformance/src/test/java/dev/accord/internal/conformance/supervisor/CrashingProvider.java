package dev.accord.internal.conformance.supervisor;

import dev.accord.fabric.FabricSeam;
import dev.accord.kernel.Device;
import dev.accord.reference.Reference;
import dev.accord.runtime.Invoker;
import dev.accord.runtime.Provider;

/** The reference, but for a read, which ends the process, and an addition to a counter, which throws. */
public final class CrashingProvider implements Provider {
    @Override
    public String api() {
        return FabricSeam.API;
    }

    @Override
    public String version() {
        return "0.9";
    }

    @Override
    public Invoker open(Device device) {
        Invoker sound = Reference.fabricInvoker(device);
        return (function, arguments) -> {
            if (function.equals("read")) {
                Runtime.getRuntime().halt(9);
            }
            if (function.equals("cntr_add")) {
                throw new IllegalStateException("oops");
            }
            return sound.invoke(function, arguments);
        };
    }
}
