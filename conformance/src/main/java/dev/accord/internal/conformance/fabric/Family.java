package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;

/** The two kinds of message. */
public enum Family {
    UNTAGGED,
    TAGGED;

    /** Few datagram endpoints, if any, have tags. */
    public boolean suits(EpType endpoint) {
        return this == UNTAGGED || !endpoint.equals(EpType.DGRAM);
    }

    /** What its completions have. */
    public OpFlags flag() {
        return this == TAGGED ? OpFlags.TAGGED : OpFlags.MSG;
    }
}
