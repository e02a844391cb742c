package dev.accord.internal.reference.transport;

import dev.accord.fabric.Errno;
import dev.accord.internal.reference.socket.Line;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** The connection over which this process sends to one other. Answers come back in any order. */
final class Link {
    private final Wire wire;
    private final AtomicLong lastTicket = new AtomicLong();
    private final Map<Long, Consumer<Response>> waiting = new ConcurrentHashMap<>();

    Link(Path folder) throws IOException {
        wire = new Wire(Line.to(folder));
        Thread.ofPlatform().daemon().name("accord-link").start(this::receive);
    }

    void send(long port, Request request, Consumer<Response> reply) {
        long ticket = lastTicket.incrementAndGet();
        waiting.put(ticket, reply);
        wire.write(new Wire.Question(ticket, port, request));
        if (!wire.isOpen()) {
            answer(ticket, Response.of(Errno.ECONNRESET));
        }
    }

    boolean isOpen() {
        return wire.isOpen();
    }

    /** Sends what is queued, and then fails every request that has no answer. */
    void close() {
        wire.close();
    }

    private void receive() {
        try {
            while (true) {
                Wire.Answer next = wire.readAnswer();
                answer(next.ticket(), next.response());
            }
        } catch (IOException _) {
            wire.close();
            waiting.keySet().stream().sorted().forEach(ticket -> answer(ticket, Response.of(Errno.ECONNRESET)));
        }
    }

    private void answer(long ticket, Response response) {
        Optional.ofNullable(waiting.remove(ticket)).ifPresent(reply -> reply.accept(response));
    }
}
