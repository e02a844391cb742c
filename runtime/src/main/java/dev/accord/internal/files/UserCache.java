package dev.accord.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/**
 * One folder of what Accord has built and keeps between runs. An entry ends in a digest of the rest, so a damaged one is
 * built again; a loader ignores what follows a library. A cache that cannot be written costs only time.
 */
public final class UserCache {
    private static final int DIGEST_BYTES = 32;

    private final Path folder;
    private final boolean usable;

    /**
     * Opens a folder of the cache that the environment names.
     *
     * @throws UnavailableException if another user could put code there
     */
    public UserCache(String part) {
        this(root(), part);
    }

    UserCache(Path root, String part) {
        this.folder = root.resolve(part);
        this.usable = claim(root) && claim(folder);
    }

    /** Where the user's programs have their caches, unless they are told otherwise. */
    public static Path ofAllPrograms() {
        Map<String, String> environment = System.getenv();
        String named = environment.getOrDefault("XDG_CACHE_HOME", "");
        return (named.isEmpty()
                        ? Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".cache")
                        : Path.of(named))
                .toAbsolutePath();
    }

    /** A name for an entry, from all that it depends on. */
    public static String key(String text) {
        return HexFormat.of().formatHex(digest(text.getBytes(UTF_8)));
    }

    /**
     * For files that are no entries.
     *
     * @throws IOException if it could not be made
     */
    public Path folder() throws IOException {
        if (!usable) {
            throw new IOException("cannot make " + folder);
        }
        return folder;
    }

    /** What an entry holds, if it is there and sound. */
    public Optional<byte[]> read(String name) {
        try {
            byte[] stored = Files.readAllBytes(folder().resolve(name));
            int length = Math.max(0, stored.length - DIGEST_BYTES);
            byte[] content = Arrays.copyOf(stored, length);
            return Arrays.equals(digest(content), Arrays.copyOfRange(stored, length, stored.length))
                    ? Optional.of(content)
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /** The file of such an entry. */
    public Optional<Path> find(String name) {
        return read(name).map(_ -> folder.resolve(name));
    }

    /** Gives the entry's file, if it could be kept. */
    public Optional<Path> store(String name, byte[] content) {
        byte[] stored = Arrays.copyOf(content, content.length + DIGEST_BYTES);
        System.arraycopy(digest(content), 0, stored, content.length, DIGEST_BYTES);
        try {
            WholeFile.sweep(folder());
            WholeFile.writePrivately(folder.resolve(name), stored);
            return Optional.of(folder.resolve(name));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private static Path root() {
        String own = System.getenv().getOrDefault("ACCORD_CACHE", "");
        return own.isEmpty() ? ofAllPrograms().resolve("accord") : Path.of(own).toAbsolutePath();
    }

    /** Makes a folder if it must, and gives whether it is there. It is checked afterwards, since anyone may have come first. */
    private static boolean claim(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder, PrivateFiles.folder());
            }
            PrivateFiles.exposure(folder).ifPresent(how -> {
                throw new UnavailableException("the cache " + folder + " " + how
                        + ", and Accord runs what it finds there; delete it, or set ACCORD_CACHE to a folder"
                        + " that only you can write");
            });
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    private static byte[] digest(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
