package dev.accord.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.Optional;

/** Keeps the other users of a machine out. Where files have no POSIX permissions, a user's folders are private anyway. */
public final class PrivateFiles {
    private static final Path OWN_PROCESS = Path.of("/proc/self");

    private PrivateFiles() {}

    /** What to make a folder with, so that only this user can enter it. */
    public static FileAttribute<?>[] folder() {
        return withPermissions("rwx------");
    }

    static FileAttribute<?>[] file() {
        return withPermissions("rw-------");
    }

    /**
     * Checks something in a folder where any user could have put it first.
     *
     * @throws IOException if it is absent, a link, another user's, or open to one
     */
    public static void check(Path path) throws IOException {
        if (!arePosix()) {
            return;
        }
        PosixFileAttributes its = Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (its.isSymbolicLink()
                || !its.owner().equals(user())
                || !PosixFilePermissions.toString(its.permissions()).endsWith("------")) {
            throw new IOException(path + " is not private to this user");
        }
    }

    /** Says how another user could change what a folder holds, if one could. */
    static Optional<String> exposure(Path folder) throws IOException {
        if (!arePosix()) {
            return Optional.empty();
        }
        PosixFileAttributes its = Files.readAttributes(folder, PosixFileAttributes.class);
        if (!its.owner().equals(user())) {
            return Optional.of("belongs to " + its.owner().getName());
        }
        if (its.permissions().contains(PosixFilePermission.OTHERS_WRITE)) {
            return Optional.of("can be written by any user");
        }
        // Many systems give each user a group of the same name, and a umask that lets it write.
        String group = its.group().getName();
        return its.permissions().contains(PosixFilePermission.GROUP_WRITE)
                        && !group.equals(its.owner().getName())
                ? Optional.of("can be written by the group " + group)
                : Optional.empty();
    }

    static boolean arePosix() {
        return OWN_PROCESS.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** A container's user may have no name. */
    private static UserPrincipal user() throws IOException {
        return Files.exists(OWN_PROCESS)
                ? Files.getOwner(OWN_PROCESS)
                : OWN_PROCESS
                        .getFileSystem()
                        .getUserPrincipalLookupService()
                        .lookupPrincipalByName(System.getProperty("user.name"));
    }

    private static FileAttribute<?>[] withPermissions(String permissions) {
        return arePosix()
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
