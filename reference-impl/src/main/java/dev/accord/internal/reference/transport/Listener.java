package dev.accord.internal.reference.transport;

import dev.accord.internal.reference.socket.Door;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Accepts other processes, and serves their requests. */
final class Listener {
    /** The process's ports, by number. */
    interface Ports {
        void serve(long port, Request request, Consumer<Response> reply);
    }

    private final Door door;
    private final Ports ports;
    private final Set<Wire> connections = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    Listener(Path folder, Ports ports) throws IOException {
        this.ports = ports;
        this.door = Door.open(folder);
        door.serve("accord-server", line -> serve(new Wire(line)));
    }

    void close() {
        closed = true;
        connections.forEach(Wire::close);
        door.close();
    }

    private void serve(Wire wire) {
        connections.add(wire);
        try (wire) {
            if (closed) {
                return;
            }
            while (true) {
                Wire.Question next = wire.readQuestion();
                ports.serve(
                        next.port(), next.request(), response -> wire.write(new Wire.Answer(next.ticket(), response)));
            }
        } catch (IOException _) {
            connections.remove(wire);
        }
    }
}
