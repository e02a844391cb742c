package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.Fabric;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricAttr;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.Info;
import dev.accord.fabric.Subject;
import dev.accord.kernel.Device;
import java.lang.foreign.MemorySegment;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions that belong to no object. */
public final class ReferenceApi implements FabricApi {
    private final Device device;

    public ReferenceApi(Device device) {
        this.device = device;
    }

    @Override
    public @Nullable String tostr(MemorySegment data, Subject datatype) {
        return datatype.equals(Subject.VERSION) ? (Offer.VERSION >> 16) + "." + (Offer.VERSION & 0xFFFF) : null;
    }

    @Override
    public Info allocinfo() {
        return Offer.BLANK;
    }

    @Override
    public void freeinfo(@Nullable Info info) {
        // The garbage collector does it.
    }

    @Override
    public Info getinfo(
            long version, @Nullable String node, @Nullable String service, GetinfoFlags flags, @Nullable Info hints) {
        Resource.require(version <= Offer.VERSION, Errno.ENOSYS, "that version is newer than the reference");
        Resource.require(
                node == null || Set.of("localhost", "127.0.0.1", "::1").contains(node),
                Errno.ENODATA,
                "the embedded transport reaches only this machine");
        return new Offer(version, hints == null ? Offer.BLANK : hints).negotiate();
    }

    @Override
    public Fabric fabric(FabricAttr attr, @Nullable MemorySegment context) {
        Resource.require(Offer.FABRIC.equals(attr.name()), Errno.ENODATA, "the attributes are not from getinfo");
        return new ReferenceFabric(device);
    }
}
