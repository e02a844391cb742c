package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Domain;
import dev.accord.fabric.Fabric;
import dev.accord.fabric.Info;
import dev.accord.kernel.Device;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A fabric. */
final class ReferenceFabric extends Resource implements Fabric {
    private final Device device;

    ReferenceFabric(Device device) {
        this.device = device;
    }

    @Override
    public Domain domain(Info info, @Nullable MemorySegment context) {
        return new ReferenceDomain(info.caps(), device);
    }
}
