package dev.accord.internal.reference.transport;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Accepts other processes on a socket in a folder that only this user can enter, and serves their requests. */
final class Listener {
    /** The process's ports, by number. */
    interface Ports {
        void serve(long port, Request request, Consumer<Response> reply);
    }

    private final Path socket;
    private final Path folder;
    private final ServerSocketChannel server;
    private final Ports ports;
    private final Set<Wire> connections = ConcurrentHashMap.newKeySet();

    Listener(Path socket, Ports ports) throws IOException {
        this.socket = socket;
        this.folder = requireNonNull(socket.getParent());
        this.ports = ports;
        this.server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            Files.createDirectory(folder, ownerOnly(folder));
            server.bind(UnixDomainSocketAddress.of(socket));
        } catch (IOException e) {
            close();
            throw e;
        }
        Thread.ofPlatform().daemon().name("accord-listener").start(this::accept);
    }

    void close() {
        connections.forEach(Wire::close);
        try {
            server.close();
            Files.deleteIfExists(socket);
            Files.deleteIfExists(folder);
        } catch (IOException _) {
            // At worst an empty temporary folder stays.
        }
    }

    private static FileAttribute<?>[] ownerOnly(Path folder) {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
                }
                : new FileAttribute<?>[0];
    }

    private void accept() {
        try {
            while (true) {
                Wire wire = new Wire(server.accept());
                connections.add(wire);
                Thread.ofPlatform().daemon().name("accord-server").start(() -> serve(wire));
            }
        } catch (IOException _) {
            // The listener was closed.
        }
    }

    private void serve(Wire wire) {
        try (wire) {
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
