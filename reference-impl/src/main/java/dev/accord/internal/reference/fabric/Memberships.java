package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.transport.Address;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The multicast groups that an endpoint has joined. Any address names a group, whose members are in one process. */
final class Memberships {
    /** Keeps the addresses of groups apart from those of peers. */
    private static final long FIRST_ADDRESS = 0x3C02L << 32;

    private record Membership(Address group, Address member, OpFlags directions) {}

    private static final List<Membership> ALL = new java.util.concurrent.CopyOnWriteArrayList<>();

    private final Map<Long, Membership> joined = new ConcurrentHashMap<>();
    private long next = FIRST_ADDRESS;

    synchronized ReferenceMc join(ReferenceEndpoint endpoint, Address group, OpFlags directions) {
        Membership membership = new Membership(group, endpoint.self(), directions);
        long address = next++;
        joined.put(address, membership);
        ALL.add(membership);
        return new ReferenceMc(endpoint.domain, address, () -> ALL.remove(joined.remove(address)));
    }

    /** Those who get a message that this endpoint sends to a group. */
    List<Address> receivers(long address) {
        Membership own = Resource.present(
                joined.get(address), Errno.EINVAL, "the endpoint has joined no group with that address");
        Resource.require(
                own.directions().has(OpFlags.SEND), Errno.EACCES, "the endpoint joined the group only to receive");
        return ALL.stream()
                .filter(it -> it.group().equals(own.group()) && it.directions().has(OpFlags.RECV))
                .map(Membership::member)
                .distinct()
                .toList();
    }
}
