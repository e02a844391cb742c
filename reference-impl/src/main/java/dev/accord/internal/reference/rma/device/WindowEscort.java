package dev.accord.internal.reference.rma.device;

import dev.accord.internal.kernel.BoundKernel;
import dev.accord.internal.reference.device.Backend;
import dev.accord.internal.reference.device.Escort;
import dev.accord.kernel.Device;
import dev.accord.kernel.KernelCall;
import dev.accord.kernel.Pointer;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Looks after a launch's buffers, since any of them may be an operation's origin. */
record WindowEscort(Device device, KernelCall call, Escort rings) implements Escort {
    /** Registers those that the proxy can reach only through the device's runtime. */
    static void lendArguments(Device device, KernelCall call) {
        for (Object argument : BoundKernel.of(call).arguments()) {
            if (argument instanceof Pointer(MemorySegment memory) && device instanceof Backend backend) {
                backend.ownAllocation(memory.address())
                        .ifPresent(whole -> DeviceWindow.on(device).forEach(it -> it.channel.port.lend(whole, memory)));
            }
        }
    }

    @Override
    public void step() {
        rings.step();
    }

    @Override
    public void probe() {
        rings.probe();
    }

    @Override
    public void interrupt() {
        rings.interrupt();
    }

    @Override
    public List<String> findings() {
        return rings.findings();
    }

    @Override
    public void close() {
        try (rings) {
            DeviceWindow.on(device).forEach(it -> it.keepUntilComplete(call));
        }
    }
}
