package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Caps;
import dev.accord.fabric.DomainAttr;
import dev.accord.fabric.EpAttr;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.FabricSeam;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.Info;
import dev.accord.fabric.Mode;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Order;
import dev.accord.fabric.ResourceMgmt;
import dev.accord.fabric.RxAttr;
import dev.accord.fabric.TxAttr;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.World;
import java.util.Set;

/** What cases ask of {@code getinfo}. */
final class Hints {
    /** The duties that the fixtures carry out. */
    static final Mode MODES = Mode.CONTEXT.with(Mode.CONTEXT2);

    static final MrMode MR_MODES = MrMode.LOCAL.with(MrMode.VIRT_ADDR, MrMode.ALLOCATED, MrMode.PROV_KEY);

    private static final long OLDEST_VERSION = 0x10011;
    private static final long XPU_VERSION = 0x20007;

    private Hints() {}

    static Info of(Caps caps, Mode modes, MrMode mrModes) {
        return Info.builder()
                .caps(caps)
                .mode(modes)
                .epAttr(EpAttr.builder().type(EpType.RDM).build())
                .domainAttr(DomainAttr.builder()
                        .resourceMgmt(ResourceMgmt.ENABLED)
                        .mrMode(mrModes)
                        .build())
                .build();
    }

    static Info of(Set<Need> needs) {
        boolean xpu = needs.contains(Need.XPU);
        Caps caps = Caps.NONE.with(
                needs.contains(Need.MSG) ? Caps.MSG : Caps.NONE,
                needs.contains(Need.RMA) ? Caps.RMA : Caps.NONE,
                xpu ? Caps.XPU : Caps.NONE);
        Order order = needs.contains(Need.ORDER) ? Order.SAS : Order.NONE;
        return of(caps, MODES, xpu ? MR_MODES.with(MrMode.XPU_DESC) : MR_MODES).toBuilder()
                .txAttr(TxAttr.builder()
                        .msgOrder(order)
                        .opFlags(needs.contains(Need.DELIVERY_COMPLETE) ? OpFlags.DELIVERY_COMPLETE : OpFlags.NONE)
                        .build())
                .rxAttr(RxAttr.builder().msgOrder(order).build())
                .build();
    }

    static Info ask(World world, Info hints) {
        return FabricSeam.typed(world.invoker())
                .getinfo(
                        hints.caps().has(Caps.XPU) ? XPU_VERSION : OLDEST_VERSION,
                        null,
                        null,
                        GetinfoFlags.NONE,
                        hints);
    }

    /** The provider's list for these hints; the case is unsupported if it has none. */
    static Info offers(World world, Info hints) {
        try {
            return ask(world, hints);
        } catch (FabricException e) {
            if (e.error().equals(Errno.ENODATA)
                    || (hints.caps().has(Caps.XPU) && e.error().equals(Errno.ENOSYS))) {
                throw Ending.unsupported("the provider offers no reliable unconnected endpoint with " + hints.caps()
                        + " that meets the case's hints");
            }
            throw e;
        }
    }
}
