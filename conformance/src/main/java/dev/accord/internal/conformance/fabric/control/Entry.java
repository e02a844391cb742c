package dev.accord.internal.conformance.fabric.control;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.AddrFormat;
import dev.accord.fabric.DomainAttr;
import dev.accord.fabric.EpAttr;
import dev.accord.fabric.EpType;
import dev.accord.fabric.FabricAttr;
import dev.accord.fabric.Info;
import dev.accord.fabric.MrMode;
import dev.accord.internal.conformance.record.Observed;

/**
 * One of the provider's answers to {@code getinfo}.
 *
 * @param seen the same, for assertions
 */
record Entry(Info info, Observed seen) {
    /** A field, or with a dot a field of an attribute struct. */
    Observed field(String path) {
        Observed field = seen;
        for (String name : path.split("\\.", -1)) {
            field = field.field(name);
        }
        return field.as(path);
    }

    EpAttr ep() {
        return requireNonNull(info.epAttr());
    }

    DomainAttr domain() {
        return requireNonNull(info.domainAttr());
    }

    FabricAttr fabric() {
        return requireNonNull(info.fabricAttr());
    }

    boolean isConnected() {
        return ep().type().equals(EpType.MSG);
    }

    boolean demands(MrMode duty) {
        return domain().mrMode().has(duty);
    }

    /** Whether its addresses are texts, which differ in length and name no port of the system's. */
    boolean hasTextAddresses() {
        return info.addrFormat().equals(AddrFormat.ADDR_STR);
    }
}
