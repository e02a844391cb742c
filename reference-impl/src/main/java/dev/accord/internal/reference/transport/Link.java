package dev.accord.internal.reference.transport;

import dev.accord.fabric.Errno;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** The connection over which this process sends to one other. Answers come back in the order of the requests. */
final class Link {
    private final Wire wire;
    private final Queue<Consumer<Response>> waiting = new ConcurrentLinkedQueue<>();

    Link(Path socket) throws IOException {
        wire = new Wire(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
        Thread.ofPlatform().daemon().name("accord-link").start(this::receive);
    }

    synchronized void send(long port, Request request, Consumer<Response> reply) {
        waiting.add(reply);
        try {
            wire.write(port, request);
        } catch (IOException _) {
            close();
        }
    }

    boolean isOpen() {
        return wire.isOpen();
    }

    /** Fails every request that has no answer yet. */
    void close() {
        wire.close();
        for (Consumer<Response> reply = waiting.poll(); reply != null; reply = waiting.poll()) {
            reply.accept(Response.of(Errno.ECONNRESET));
        }
    }

    private void receive() {
        try {
            while (true) {
                Response response = wire.readResponse();
                Optional.ofNullable(waiting.poll()).ifPresent(reply -> reply.accept(response));
            }
        } catch (IOException _) {
            close();
        }
    }
}
