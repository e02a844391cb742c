package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Caps;
import dev.accord.fabric.DomainAttr;
import dev.accord.fabric.EpAttr;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricAttr;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Info;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Order;
import dev.accord.fabric.Progress;
import dev.accord.fabric.ResourceMgmt;
import dev.accord.fabric.RxAttr;
import dev.accord.fabric.Threading;
import dev.accord.fabric.TxAttr;
import dev.accord.internal.reference.transport.Transport;
import org.jspecify.annotations.Nullable;

/** Negotiates: turns hints into the one entry that the reference offers, or says which demand it cannot meet. */
record Offer(long version, Info hints) {
    static final long VERSION = 0x20007;
    static final String FABRIC = "accord";
    static final Info BLANK = Info.builder()
            .txAttr(TxAttr.builder().build())
            .rxAttr(RxAttr.builder().build())
            .epAttr(EpAttr.builder().build())
            .domainAttr(DomainAttr.builder().build())
            .fabricAttr(FabricAttr.builder().build())
            .build();

    private static final String PROVIDER = "reference";
    private static final String DOMAIN = "embedded";
    private static final Caps RECEIVING = Caps.RECV.with(Caps.REMOTE_READ, Caps.REMOTE_WRITE);
    private static final Caps SENDING = Caps.SEND.with(Caps.READ, Caps.WRITE);

    private static final Caps OFFERED = Caps.MSG.with(Caps.RMA, Caps.LOCAL_COMM, SENDING, RECEIVING);

    Info negotiate() {
        Caps caps = caps();
        return Info.builder()
                .caps(caps)
                .txAttr(tx(caps, given(hints.txAttr(), BLANK.txAttr())))
                .rxAttr(rx(caps, given(hints.rxAttr(), BLANK.rxAttr())))
                .epAttr(endpoint(given(hints.epAttr(), BLANK.epAttr())))
                .domainAttr(domain(caps.has(Caps.XPU), given(hints.domainAttr(), BLANK.domainAttr())))
                .fabricAttr(fabric(given(hints.fabricAttr(), BLANK.fabricAttr())))
                .build();
    }

    private Caps caps() {
        Caps asked = hints.caps();
        // An accelerator is never offered unasked.
        Caps offered = version == VERSION && asked.has(Caps.XPU) ? OFFERED.with(Caps.XPU) : OFFERED;
        return asked.negotiate(offered)
                .orElseThrow(() ->
                        new FabricException(Errno.ENODATA, "the reference does not offer " + asked.without(offered)));
    }

    private static TxAttr tx(Caps caps, TxAttr hint) {
        demand(
                caps.has(hint.caps())
                        && Order.SAS.has(hint.msgOrder())
                        && OpFlags.DELIVERY_COMPLETE.has(hint.opFlags())
                        && hint.injectSize() == 0,
                hint.toString());
        return TxAttr.builder()
                .caps(caps.without(RECEIVING))
                .opFlags(hint.opFlags())
                .msgOrder(Order.SAS)
                .build();
    }

    private static RxAttr rx(Caps caps, RxAttr hint) {
        demand(caps.has(hint.caps()) && Order.SAS.has(hint.msgOrder()), hint.toString());
        return RxAttr.builder().caps(caps.without(SENDING)).msgOrder(Order.SAS).build();
    }

    private static EpAttr endpoint(EpAttr hint) {
        demand(hint.type().equals(EpType.UNSPEC) || hint.type().equals(EpType.RDM), "endpoints of type " + hint.type());
        demand(Long.compareUnsigned(hint.maxMsgSize(), Transport.MAX_SIZE) <= 0, "messages that long");
        return EpAttr.builder().type(EpType.RDM).maxMsgSize(Transport.MAX_SIZE).build();
    }

    /** It is thread safe, makes its own progress and never overruns, which meets any hint about those. */
    private static DomainAttr domain(boolean xpu, DomainAttr hint) {
        MrMode duties = xpu ? MrMode.XPU_DESC : MrMode.NONE;
        long contexts = xpu ? 1 : 0;
        demand(hint.mrMode().has(duties), "XPU without MR_XPU_DESC");
        demand(
                named(hint.name(), DOMAIN) && hint.mrKeySize() <= Long.BYTES && hint.maxXpuCtxCnt() <= contexts,
                hint.toString());
        return DomainAttr.builder()
                .name(DOMAIN)
                .threading(hint.threading().equals(Threading.UNSPEC) ? Threading.SAFE : hint.threading())
                .dataProgress(Progress.AUTO)
                .resourceMgmt(ResourceMgmt.ENABLED)
                .mrMode(duties)
                .mrKeySize(Long.BYTES)
                .maxXpuCtxCnt(contexts)
                .build();
    }

    private FabricAttr fabric(FabricAttr hint) {
        demand(named(hint.name(), FABRIC) && named(hint.provName(), PROVIDER), hint.toString());
        return FabricAttr.builder()
                .name(FABRIC)
                .provName(PROVIDER)
                .provVersion(1)
                .apiVersion(version)
                .build();
    }

    private static boolean named(@Nullable String hint, String name) {
        return hint == null || hint.equals(name);
    }

    private static <T> T given(@Nullable T hint, @Nullable T blank) {
        return hint == null ? requireNonNull(blank) : hint;
    }

    private static void demand(boolean met, String what) {
        Resource.require(met, Errno.ENODATA, "the reference does not offer " + what);
    }
}
