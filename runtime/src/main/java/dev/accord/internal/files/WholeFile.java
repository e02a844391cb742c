package dev.accord.internal.files;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.runtime.Undo;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file's next content, in a draft beside it that then takes its place in one step. Neither a full disk nor a killed
 * process leaves half a file. Closing it removes a draft that was not put in place.
 */
public final class WholeFile implements AutoCloseable {
    private static final Pattern DRAFT = Pattern.compile("\\.draft-accord-(\\d{1,10})-\\p{XDigit}+");

    /** Such a name may lead to a regular file, which the shell has opened and other programs write too. */
    private static final Pattern STREAM = Pattern.compile("/dev/(stdout|stderr|fd/\\d+)|/proc/[^/]+/fd/\\d+");

    /** A younger draft may be that of a process on another machine. */
    private static final Duration ABANDONED = Duration.ofMinutes(10);

    private final Path target;
    private final Path draft;

    private WholeFile(Path target) {
        this.target = target.toAbsolutePath();
        // Machines and containers that share a folder do not share process ids.
        this.draft = this.target.resolveSibling(
                ".draft-accord-" + ProcessHandle.current().pid() + "-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    /** Writes the draft, in a folder that is made if it must be. */
    public static WholeFile draft(Path target, byte[] content, FileAttribute<?>... attributes) throws IOException {
        WholeFile file = new WholeFile(target);
        Files.createDirectories(requireNonNull(file.target.getParent()));
        try (Undo undo = new Undo()) {
            undo.add(file::close);
            Files.write(Files.createFile(file.draft, attributes), content);
            undo.cancel();
        }
        return file;
    }

    /** Writes a file that a user has named: through a link, with the permissions that it had, or into a device or pipe. One that is read-only is refused. */
    public static void write(Path file, byte[] content) throws IOException {
        if (isStream(file)) {
            Files.write(file, content, StandardOpenOption.APPEND);
            return;
        }
        boolean exists = Files.exists(file);
        if (exists ? !Files.isRegularFile(file) : Files.isSymbolicLink(file)) {
            Files.write(file, content);
            return;
        }
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        try (WholeFile next = exists ? draft(file.toRealPath(), content, PrivateFiles.file()) : draft(file, content)) {
            if (exists && PrivateFiles.arePosix()) {
                next.inherit(Files.readAttributes(file, PosixFileAttributes.class));
            }
            next.putInPlace();
        }
    }

    /** Whether a name is that of an open stream, such as {@code /dev/stdout}. */
    public static boolean isStream(Path file) {
        return STREAM.matcher(file.toAbsolutePath().normalize().toString()).matches();
    }

    /** Writes a file that only this user can read. */
    public static void writePrivately(Path file, byte[] content) throws IOException {
        try (WholeFile next = draft(file, content, PrivateFiles.file())) {
            next.putInPlace();
        }
    }

    /** Removes the drafts that killed processes have left in a folder. */
    public static void sweep(Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = DRAFT.matcher(String.valueOf(file.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
                        && System.currentTimeMillis() - file.toFile().lastModified() > ABANDONED.toMillis()) {
                    file.toFile().delete();
                }
            }
        }
    }

    private void inherit(PosixFileAttributes old) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        view.setPermissions(old.permissions());
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException _) {
            // Only root may give a file away, and only a member may give it to a group.
        }
    }

    public void putInPlace() throws IOException {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() {
        draft.toFile().delete();
    }
}
