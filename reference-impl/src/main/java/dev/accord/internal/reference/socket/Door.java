package dev.accord.internal.reference.socket;

import dev.accord.internal.files.PrivateFiles;
import dev.accord.internal.files.TempFolder;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** A listening socket, alone in a folder that only this user can enter. Others know it by that folder. */
public final class Door implements AutoCloseable {
    private static final int BACKLOG = 1024;

    private final Path folder;
    private final ServerSocketChannel server;

    private Door(Path folder, ServerSocketChannel server) {
        this.folder = folder;
        this.server = server;
    }

    /** Makes the folder, which must not exist. It goes when the process ends, should the door be open still. */
    public static Door open(Path folder) throws IOException {
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            Files.createDirectory(folder, PrivateFiles.folder());
        } catch (IOException e) {
            server.close();
            throw e;
        }
        folder.toFile().deleteOnExit();
        address(folder).getPath().toFile().deleteOnExit();
        Door door = new Door(folder, server);
        try {
            server.bind(address(folder), BACKLOG);
        } catch (IOException e) {
            door.close();
            throw e;
        }
        return door;
    }

    /** Where the door of a name is. Processes find each other only if they have one temporary folder. */
    public static Path folder(String name) {
        return TempFolder.baseForSockets(0).resolve("accord-" + name);
    }

    /** Gives each connection to a thread of its own, from now until the door is closed. */
    public void serve(String threadName, Consumer<Line> visitor) {
        Thread.Builder threads = Thread.ofPlatform().daemon().name(threadName);
        threads.start(() -> {
            try (server) {
                while (true) {
                    Line line = new Line(server.accept());
                    threads.start(() -> visitor.accept(line));
                }
            } catch (IOException _) {
                // It is closed: a process that comes now is refused, and says so.
            }
        });
    }

    /** A connection that is waiting, if there is one. A door is either polled or served. */
    public Optional<Line> poll() throws IOException {
        server.configureBlocking(false);
        return Optional.ofNullable(server.accept()).map(Line::new);
    }

    /** Removes the folder. The connections that were accepted stay open. */
    @Override
    public void close() {
        try {
            server.close();
            Files.deleteIfExists(address(folder).getPath());
            Files.deleteIfExists(folder);
        } catch (IOException _) {
            // At worst an empty temporary folder stays.
        }
    }

    static UnixDomainSocketAddress address(Path folder) {
        return UnixDomainSocketAddress.of(folder.resolve("s"));
    }
}
