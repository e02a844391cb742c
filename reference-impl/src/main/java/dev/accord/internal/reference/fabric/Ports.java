package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.internal.reference.transport.Address;
import dev.accord.internal.reference.transport.Port;
import dev.accord.internal.reference.transport.Transport;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives endpoints their addresses. A port's number has the endpoint in its low bits, then a peer group, then a receive
 * context. A service names a port within this process.
 */
final class Ports {
    static final long MAX_GROUP = 15;

    private static final Transport TRANSPORT = Transport.OF_THIS_PROCESS;
    private static final int GROUP_SHIFT = 40;
    private static final int CONTEXT_SHIFT = 48;
    private static final Pattern LOOPBACK = Pattern.compile("localhost|::1|127\\.0\\.0\\.(\\d{1,3})");
    private static final java.util.concurrent.atomic.AtomicLong LAST =
            new java.util.concurrent.atomic.AtomicLong(1 << 20);

    private Ports() {}

    /** The address of a node and a service. With no service, its port is 0. */
    static Optional<Address> named(@Nullable String node, @Nullable String service) {
        Matcher host = LOOPBACK.matcher(node == null ? "localhost" : node);
        if (!host.matches() || (service != null && !service.matches("\\d{1,5}"))) {
            return Optional.empty();
        }
        long offset = host.group(1) == null ? 0 : Long.parseLong(host.group(1)) - 1;
        return Optional.of(new Address(TRANSPORT.node() + offset, service == null ? 0 : Long.parseLong(service)));
    }

    /** The address that an endpoint gets when it asks for one, or for none. */
    static Address local(@Nullable MemorySegment wanted) {
        Address address =
                wanted == null ? new Address(TRANSPORT.node(), 0) : Address.read(Buffers.first(wanted, Address.SIZE));
        Resource.require(address.node() == TRANSPORT.node(), Errno.EADDRNOTAVAIL, "the address is not of this process");
        return address.port() == 0 ? new Address(address.node(), LAST.incrementAndGet()) : address;
    }

    static Address within(Address endpoint, long group, long context) {
        return new Address(endpoint.node(), endpoint.port() | (group << GROUP_SHIFT) | (context << CONTEXT_SHIFT));
    }

    static Address endpointOf(Address address) {
        return new Address(address.node(), address.port() & ((1L << GROUP_SHIFT) - 1));
    }

    static void attach(Address address, Port port) {
        Resource.require(TRANSPORT.attach(address.port(), port), Errno.EADDRINUSE, "another endpoint has that address");
    }

    /** Lets other processes in, which must be done before an address leaves this one. */
    static Address published(Address address) {
        try {
            TRANSPORT.listen();
        } catch (IOException e) {
            throw new FabricException(Errno.EIO, "cannot open a socket in the temporary folder: " + e.getMessage());
        }
        return address;
    }
}
