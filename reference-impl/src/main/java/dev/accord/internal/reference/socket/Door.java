package dev.accord.internal.reference.socket;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A listening socket, alone in a folder that only this user can enter. Others know it by that folder. */
public final class Door implements AutoCloseable {
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");
    private static final int BACKLOG = 1024;

    private final Path folder;
    private final ServerSocketChannel server;

    private Door(Path folder, ServerSocketChannel server) {
        this.folder = folder;
        this.server = server;
    }

    /** Makes the folder, which must not exist. */
    public static Door open(Path folder) throws IOException {
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            Files.createDirectory(folder, ownerOnly(folder));
        } catch (IOException e) {
            server.close();
            throw e;
        }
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
        return Path.of(System.getProperty("java.io.tmpdir"), "accord-" + name);
    }

    /** Refuses a folder that another user has made first, as one can where the name is no secret. */
    public static void requireOwn(Path folder) throws IOException {
        PosixFileAttributes its = Files.readAttributes(folder, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (!its.isDirectory()
                || !its.permissions().equals(PRIVATE)
                || !its.owner().equals(Files.getOwner(Path.of("/proc/self/stat")))) {
            throw new IOException(folder + " is not a private folder of this user's");
        }
    }

    /** Has the folder removed when the process ends, should the door be open still. */
    public Door removedAtExit() {
        folder.toFile().deleteOnExit();
        address(folder).getPath().toFile().deleteOnExit();
        return this;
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

    private static FileAttribute<?>[] ownerOnly(Path folder) {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PRIVATE)}
                : new FileAttribute<?>[0];
    }
}
