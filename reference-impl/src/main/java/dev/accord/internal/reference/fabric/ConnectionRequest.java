package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.internal.reference.transport.Address;
import java.util.Set;

/** A request that waits at a passive endpoint until an endpoint is made from it, or it is rejected. */
final class ConnectionRequest extends Resource {
    private final Address from;
    private final Set<ConnectionRequest> waiting;

    ConnectionRequest(Address from, Set<ConnectionRequest> waiting) {
        this.from = from;
        this.waiting = waiting;
    }

    /** Gives the peer that asked, once. */
    Address take() {
        require(waiting.remove(this), Errno.EINVAL, "the request has been answered");
        return from;
    }
}
