package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.Fabric;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricAttr;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.GetparamsResult;
import dev.accord.fabric.Info;
import dev.accord.fabric.Params;
import dev.accord.fabric.Subject;
import dev.accord.fabric.TrafficClass;
import dev.accord.internal.reference.transport.Address;
import dev.accord.kernel.Device;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions that belong to no object. */
public final class ReferenceApi implements FabricApi {
    private final Device device;
    private final Policy policy;
    private final List<ReferenceFabric> fabrics = new java.util.concurrent.CopyOnWriteArrayList<>();

    public ReferenceApi(Device device, Policy policy) {
        this.device = device;
        this.policy = policy;
    }

    @Override
    public long version() {
        return Offer.VERSION;
    }

    @Override
    public @Nullable String tostr(MemorySegment data, Subject datatype) {
        return Texts.of(data, datatype);
    }

    @Override
    public @Nullable String tostrR(MemorySegment buf, long len, MemorySegment data, Subject datatype) {
        String text = Texts.of(data, datatype);
        return text == null ? null : Texts.store(text, buf, len);
    }

    @Override
    public String strerror(Errno errnum) {
        return errnum.toString();
    }

    /** The reference reads no environment variable. */
    @Override
    public GetparamsResult getparams() {
        return new GetparamsResult(
                new Params() {
                    @Override
                    public void freeparams() {
                        // The garbage collector does it.
                    }
                },
                0);
    }

    @Override
    public TrafficClass tcDscpSet(int dscp) {
        return new TrafficClass(TrafficClass.DSCP.value() | (dscp & 0xFF));
    }

    @Override
    public int tcDscpGet(TrafficClass tclass) {
        return (tclass.value() & TrafficClass.DSCP.value()) == 0 ? 0 : (int) (tclass.value() & 0xFF);
    }

    @Override
    public int hmemZeDevice(int driverIndex, int deviceIndex) {
        return (driverIndex << 16) | deviceIndex;
    }

    @Override
    public long rxAddr(long fiAddr, int rxIndex, int rxCtxBits) {
        return fiAddr | ((long) rxIndex << (Long.SIZE - rxCtxBits));
    }

    @Override
    public long groupAddr(long fiAddr, long groupId) {
        return fiAddr | (groupId << Integer.SIZE);
    }

    @Override
    public long tagMpi(int tag, int payloadId) {
        return (tag & MPI_IGNORE_TAG) | (((long) payloadId << Integer.SIZE) & MPI_IGNORE_PAYLOAD);
    }

    @Override
    public Info allocinfo() {
        return Offer.BLANK;
    }

    /** Structs do not change, so a copy can share what the original points to. */
    @Override
    public Info dupinfo(@Nullable Info info) {
        return info == null ? Offer.BLANK : info.toBuilder().next(null).build();
    }

    @Override
    public void freeinfo(@Nullable Info info) {
        // The garbage collector does it.
    }

    @Override
    public Info getinfo(
            long version, @Nullable String node, @Nullable String service, GetinfoFlags flags, @Nullable Info hints) {
        Resource.require(version <= Offer.VERSION, Errno.ENOSYS, "that version is newer than the reference");
        if (flags.has(GetinfoFlags.PROV_ATTR_ONLY)) {
            return Offer.PROVIDER_ONLY;
        }
        Info.Builder wanted = (hints == null ? Offer.accepting(policy) : hints).toBuilder();
        if (node != null || service != null) {
            MemorySegment address = Ports.named(node, service)
                    .orElseThrow(() -> new FabricException(
                            Errno.ENODATA, "the embedded transport reaches only numbered services of this machine"))
                    .bytes();
            if (flags.has(GetinfoFlags.SOURCE)) {
                wanted.srcAddr(address).srcAddrlen(Address.SIZE);
            } else {
                wanted.destAddr(address).destAddrlen(Address.SIZE);
            }
        }
        return new Offer(version, wanted.build(), policy, List.copyOf(fabrics)).list();
    }

    @Override
    public Fabric fabric(FabricAttr attr, @Nullable MemorySegment context) {
        Resource.require(Offer.FABRIC.equals(attr.name()), Errno.ENODATA, "the attributes are not from getinfo");
        ReferenceFabric fabric = Resource.opened(new ReferenceFabric(device, fabrics::remove), context);
        fabrics.add(fabric);
        return fabric;
    }

    @Override
    public Fabric fabric2(Info info, long flags, @Nullable MemorySegment context) {
        Resource.require(flags == 0, Errno.EINVAL, "a fabric takes no flags");
        return fabric(Resource.present(info.fabricAttr(), Errno.EINVAL, "the entry has no fabric_attr"), context);
    }
}
