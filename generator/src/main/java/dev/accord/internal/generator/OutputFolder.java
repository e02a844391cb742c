package dev.accord.internal.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.WholeFile;
import dev.accord.internal.grammar.SpecFiles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder that a command fills. Files are staged and then moved into place, so a failure leaves the earlier output
 * whole. A list of what was written lets a later run remove its own stale files, and no others. A file
 * that is in no such list is never replaced.
 */
public final class OutputFolder {
    private static final String LIST = ".accord-";

    private final Path root;
    private final Path manifest;

    /**
     * Checks that the folder can be written, before any slow work is done for it.
     *
     * @param kind keeps apart the lists of different commands that share a folder
     * @throws BadInputException if it cannot
     */
    public OutputFolder(Path root, String kind) {
        this.root = root.toAbsolutePath().normalize();
        this.manifest = this.root.resolve(LIST + kind);
        try {
            Files.createDirectories(this.root);
            // An empty file fits on a full disk.
            WholeFile.draft(manifest, new byte[1]).close();
        } catch (IOException e) {
            throw BadInputException.unwritable(root, e);
        }
    }

    /** As the constructor does, for one file that is in no command's list. */
    public static void checkWritable(Path file) {
        if (Files.isDirectory(file)) {
            throw BadInputException.unwritable(file, new IOException("it is a folder"));
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw BadInputException.unwritable(file, new AccessDeniedException(file.toString()));
        }
        if (!WholeFile.isStream(file) && (!Files.exists(file) || Files.isRegularFile(file))) {
            var _ = new OutputFolder(requireNonNull(SpecFiles.canonical(file).getParent()), "");
        }
    }

    /** Writes such a file, whole or not at all. */
    public static void writeFile(Path file, String text) {
        try {
            WholeFile.write(file, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw BadInputException.unwritable(file, e);
        }
    }

    /** Makes the folder hold these files, given by their relative paths. They take their places in the map's order. */
    public void write(Map<String, String> files) {
        Map<Path, WholeFile> staged = new LinkedHashMap<>();
        try {
            List<String> earlier = names(manifest);
            for (Map.Entry<String, String> file : files.entrySet()) {
                stage(root.resolve(file.getKey()), file.getValue(), staged);
            }
            refuseOthers(staged.keySet());
            // The list comes first, so that a process which is killed leaves no file that is not in it.
            writeList(Stream.concat(earlier.stream(), files.keySet().stream()));
            for (WholeFile draft : staged.values()) {
                draft.putInPlace();
            }
            removeStale(earlier, files.keySet());
            writeList(files.keySet().stream());
            for (Path folder : files.keySet().stream()
                    .map(it -> root.resolve(it).resolveSibling(""))
                    .collect(Collectors.toSet())) {
                WholeFile.sweep(folder);
            }
        } catch (IOException e) {
            throw BadInputException.unwritable(root, e);
        } finally {
            staged.values().forEach(WholeFile::close);
        }
    }

    /**
     * Checks that these files could be written, before any slow work is done for them.
     *
     * @throws BadInputException if one is there already, and Accord did not write it
     */
    public void checkFree(Collection<String> names) {
        try {
            refuseOthers(names.stream().map(root::resolve).toList());
        } catch (IOException e) {
            throw BadInputException.unwritable(root, e);
        }
    }

    private void refuseOthers(Collection<Path> targets) throws IOException {
        Set<Path> own = new HashSet<>();
        try (DirectoryStream<Path> lists = Files.newDirectoryStream(root, LIST + "*")) {
            for (Path list : lists) {
                names(list).forEach(it -> own.add(root.resolve(it)));
            }
        }
        for (Path target : targets) {
            if (!own.contains(target) && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                throw new IOException(
                        target + " is in the way, and Accord did not write it; move it, or choose another folder");
            }
        }
    }

    /** The folder may have other files with a list's name, which need not be text. */
    private static List<String> names(Path list) throws IOException {
        return Files.isRegularFile(list)
                ? new String(Files.readAllBytes(list), UTF_8)
                        .lines()
                        .filter(it -> it.indexOf('\0') < 0)
                        .toList()
                : List.of();
    }

    private void writeList(Stream<String> names) throws IOException {
        String text = names.distinct().sorted().collect(joining("\n", "", "\n"));
        if (!text.lines().toList().equals(names(manifest))) {
            try (WholeFile list = WholeFile.draft(manifest, text.getBytes(UTF_8))) {
                list.putInPlace();
            }
        }
    }

    private static void stage(Path target, String text, Map<Path, WholeFile> staged) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        if (Files.isDirectory(target)) {
            throw new FileAlreadyExistsException(target.toString());
        }
        // An untouched file keeps its time stamp, and a build then compiles nothing again.
        if (Files.isRegularFile(target) && Arrays.equals(Files.readAllBytes(target), bytes)) {
            return;
        }
        staged.put(target, WholeFile.draft(target, bytes));
    }

    private void removeStale(List<String> earlier, Set<String> current) throws IOException {
        for (String name : earlier) {
            Path file = root.resolve(name).normalize();
            // A folder in the list may since have become a link to somewhere else.
            if (!current.contains(name)
                    && Files.isRegularFile(file)
                    && file.toRealPath().startsWith(root.toRealPath())) {
                Files.delete(file);
            }
        }
    }
}
