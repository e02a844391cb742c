package dev.accord.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.internal.runtime.Undo;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** A temporary folder that only this user can enter. It goes when it is closed, or else when the JVM ends. */
public final class TempFolder implements AutoCloseable {
    /** The longest path of a Unix socket that Java takes on Linux and on macOS, in bytes. */
    private static final int SOCKET_PATH = 102;

    /** What the reference adds to a folder's path for one of its sockets, at most. */
    private static final int SOCKET_NAME = 36;

    /** A process that is ending may still add a file. */
    private static final int TRIES = 3;

    private final Path path;
    private final OnExit onExit;

    /** Makes one in the JVM's temporary folder, with a name that starts as given. */
    public TempFolder(String prefix) throws IOException {
        this(base(), prefix);
    }

    public TempFolder(Path parent, String prefix) throws IOException {
        Path made = Files.createTempDirectory(parent, prefix);
        try (Undo undo = new Undo()) {
            undo.add(() -> delete(made));
            this.path = made.toRealPath();
            this.onExit = new OnExit(() -> delete(made));
            undo.cancel();
        }
    }

    /** The JVM's temporary folder. */
    public static Path base() {
        return Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    }

    /**
     * Where to make a folder for sockets: in {@link #base}, or in {@code /tmp} if their paths would then be too long.
     *
     * @param between how many more bytes must fit, if that folder is to be another JVM's temporary one
     */
    public static Path baseForSockets(int between) {
        Path usual = base();
        return usual.toString().getBytes(UTF_8).length + between + SOCKET_NAME <= SOCKET_PATH
                        || !PrivateFiles.arePosix()
                ? usual
                : Path.of("/tmp");
    }

    /** Deletes a folder with all that is in it, as far as it can. It follows no link. */
    public static void delete(Path root) {
        for (int round = 0; round < TRIES && Files.exists(root, LinkOption.NOFOLLOW_LINKS); round++) {
            try {
                Files.walkFileTree(root, new Deleter());
            } catch (IOException e) {
                throw new IllegalStateException("the visitor throws nothing", e);
            }
        }
    }

    /** It has no link in it. */
    public Path path() {
        return path;
    }

    @Override
    public void close() {
        delete(path);
        onExit.close();
    }

    /** It goes on past what it cannot delete, and past what another process has deleted first. */
    private static final class Deleter extends SimpleFileVisitor<Path> {
        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            return remove(file);
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) {
            return remove(file);
        }

        @Override
        public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException cause) {
            return remove(folder);
        }

        private static FileVisitResult remove(Path file) {
            file.toFile().delete();
            return FileVisitResult.CONTINUE;
        }
    }
}
