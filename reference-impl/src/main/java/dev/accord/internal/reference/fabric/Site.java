package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.Fid;
import dev.accord.fabric.Info;
import dev.accord.internal.reference.transport.Address;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** What an endpoint shares with its contexts: its address, its address vector and its event queue. */
final class Site {
    volatile Address address;
    private volatile @Nullable ReferenceAv av;
    private volatile @Nullable ReferenceEq eq;

    Site(Info info) {
        this.address = info.handle() instanceof ReferencePassiveEndpoint passive
                ? passive.giveAddress()
                : Ports.local(info.srcAddr());
    }

    /** Takes an address vector or an event queue, and says whether the object was one. */
    synchronized boolean bind(Fid object) {
        if (object instanceof ReferenceAv vector) {
            Resource.require(av == null, Errno.EINVAL, "an address vector is already bound");
            av = vector;
        } else if (object instanceof ReferenceEq queue) {
            Resource.require(eq == null, Errno.EINVAL, "an event queue is already bound");
            eq = queue;
        }
        return object instanceof ReferenceAv || object instanceof ReferenceEq;
    }

    ReferenceAv av() {
        return Resource.present(av, Errno.ENOAV, "no address vector is bound");
    }

    ReferenceEq eq(@Nullable ReferenceEq otherwise) {
        return Resource.present(eq == null ? otherwise : eq, Errno.ENOEQ, "no event queue is bound");
    }

    void rename(MemorySegment addr, long addrlen) {
        Resource.require(addrlen == Address.SIZE, Errno.EINVAL, "an address has " + Address.SIZE + " bytes");
        address = Ports.local(addr);
    }
}
