package dev.accord.internal.reference.transport;

import dev.accord.fabric.Errno;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries requests to ports. Those from one thread to one port arrive in order. */
public final class Transport {
    /** The longest transfer: one between processes passes through an array. */
    public static final long MAX_SIZE = 1L << 30;

    public static final Transport OF_THIS_PROCESS = new Transport();

    private final long node = new SecureRandom().nextLong();
    private final Map<Long, Port> ports = new ConcurrentHashMap<>();
    private final Map<Long, Link> links = new HashMap<>();

    private @Nullable Listener listener;

    /** What the addresses of this process start with. */
    public long node() {
        return node;
    }

    /** Gives a port a number, unless another has it. */
    public synchronized boolean attach(long number, Port port) {
        return ports.putIfAbsent(number, port) == null;
    }

    /** The last port to go takes the sockets with it. */
    public synchronized void detach(Address address) {
        ports.remove(address.port());
        if (ports.isEmpty()) {
            links.values().forEach(Link::close);
            links.clear();
            if (listener != null) {
                listener.close();
                listener = null;
            }
        }
    }

    /** Starts to accept other processes. Call it before an address is given out. */
    public synchronized void listen() throws IOException {
        if (listener == null) {
            listener = new Listener(Wire.folder(node), this::serve);
        }
    }

    /** Gives {@code reply} the answer, now or later, on any thread. */
    public void send(Address target, Request request, Consumer<Response> reply) {
        if (target.node() == node) {
            serve(target.port(), request, reply);
        } else {
            link(target.node())
                    .ifPresentOrElse(
                            link -> link.send(target.port(), request, reply),
                            () -> reply.accept(Response.of(Errno.EHOSTUNREACH)));
        }
    }

    /** The port at an address, if that is of this process. */
    public Optional<Port> local(Address address) {
        return address.node() == node ? Optional.ofNullable(ports.get(address.port())) : Optional.empty();
    }

    private void serve(long number, Request request, Consumer<Response> reply) {
        Port port = ports.get(number);
        if (port == null) {
            reply.accept(Response.of(Errno.EHOSTUNREACH));
        } else {
            port.accept(request, reply);
        }
    }

    private synchronized Optional<Link> link(long other) {
        Link link = links.get(other);
        if (link == null || !link.isOpen()) {
            try {
                link = new Link(Wire.folder(other));
            } catch (IOException _) {
                return Optional.empty();
            }
            links.put(other, link);
        }
        return Optional.of(link);
    }
}
