package dev.accord.internal.conformance.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Removes what workers leave on the machine: the processes that they have started, and their shared memory. Each worker
 * has a folder, which its environment names and which lists such files. A process that has lost its parent is no
 * descendant any more, but still has that variable.
 */
public final class Leftovers {
    /** Its value is the worker's folder. {@code ledger.c} reads it too. */
    public static final String VARIABLE = "ACCORD_WORKER";

    private static final String LEDGER = "ledger";
    private static final String BEING_MADE = "0";
    private static final String PID = "pid-";
    private static final Path PROCESSES = Path.of("/proc");
    private static final Path SHARED_MEMORY = Path.of("/dev/shm");
    private static final Charset NATIVE = Charset.forName(System.getProperty("native.encoding"), UTF_8);

    /** Among the fields of {@code /proc/PID/stat} that follow the name. */
    private static final int START_FIELD = 19;

    /** A process that is stuck in a driver outlasts any signal. */
    private static final Duration DYING = Duration.ofSeconds(5);

    private static final Duration PAUSE = Duration.ofMillis(2);

    private Leftovers() {}

    /** Removes those of all the workers of a run, whose folders are in the run's. */
    public static void remove(Path run) {
        endProcesses(run);
        list(run, "[0-9]*").forEach(Leftovers::removeFiles);
    }

    /** Ends the processes of a worker or of a run. One may start another meanwhile, so it looks until there is none. */
    public static void endProcesses(Path folder) {
        long deadline = System.nanoTime() + DYING.toNanos();
        for (List<ProcessHandle> found = marked(folder);
                !found.isEmpty() && System.nanoTime() - deadline < 0;
                found = marked(folder)) {
            found.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** In a worker, before it loads a provider. */
    static void enrol(Path folder) throws IOException {
        Files.createFile(folder.resolve(PID + ProcessHandle.current().pid()));
    }

    /** The reference, and libfabric's providers, name their shared memory after the process. */
    public static void removeNamedAfter(long pid) {
        list(SHARED_MEMORY, "{" + pid + ":*,accord-" + pid + "-*}")
                .forEach(it -> it.toFile().delete());
    }

    /** Removes a worker's files and forgets them, since another process may get its id and make the same names. */
    public static void removeFiles(Path folder) {
        for (Path mark : list(folder, PID + "[0-9]*")) {
            removeNamedAfter(Long.parseLong(String.valueOf(mark.getFileName()).substring(PID.length())));
            mark.toFile().delete();
        }
        Path ledger = folder.resolve(LEDGER);
        Map<String, String> inodes = new HashMap<>();
        for (String entry : new String(read(ledger), NATIVE).split("\0", -1)) {
            String[] parts = entry.split(" ", 2);
            if (parts.length == 2) {
                inodes.put(parts[1], parts[0]);
            }
        }
        inodes.forEach(Leftovers::removeIfSame);
        ledger.toFile().delete();
    }

    private static void removeIfSame(String name, String inode) {
        try {
            Path file = Path.of(name);
            if (inode.equals(BEING_MADE)
                    || inode.equals(String.valueOf(Files.getAttribute(file, "unix:ino", LinkOption.NOFOLLOW_LINKS)))) {
                Files.delete(file);
            }
        } catch (IOException | InvalidPathException _) {
            // Its maker has removed it.
        }
    }

    /** No process that is older than this one can be a worker's, so none of those is looked into. */
    private static List<ProcessHandle> marked(Path folder) {
        long since = start(PROCESSES.resolve("self"));
        String entry = "\0" + VARIABLE + "=" + folder;
        return list(PROCESSES, "[0-9]*").stream()
                .filter(it -> start(it) >= since)
                .flatMap(it -> ProcessHandle.of(Long.parseLong(String.valueOf(it.getFileName())))
                        .filter(_ -> {
                            String all = "\0" + new String(read(it.resolve("environ")), NATIVE);
                            return all.contains(entry + "\0") || all.contains(entry + "/");
                        })
                        .stream())
                .toList();
    }

    /** In ticks since the machine started; negative for a process that is gone. */
    private static long start(Path process) {
        String status = new String(read(process.resolve("stat")), ISO_8859_1);
        String[] fields = status.substring(status.lastIndexOf(')') + 1).strip().split(" ", -1);
        return fields.length > START_FIELD ? Long.parseLong(fields[START_FIELD]) : -1;
    }

    /** Nothing, for a file that is gone or is another user's. An interrupt would close a channel, so it uses none. */
    private static byte[] read(Path file) {
        try (InputStream in = new java.io.FileInputStream(file.toFile())) {
            return in.readAllBytes();
        } catch (IOException _) {
            return new byte[0];
        }
    }

    private static List<Path> list(Path folder, String glob) {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
            files.forEach(found::add);
        } catch (IOException | DirectoryIteratorException _) {
            // It is gone, is no folder, or is not on this kind of system.
        }
        return found;
    }
}
