package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.worker.Leftovers;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.files.OnExit;
import dev.accord.internal.files.PrivateFiles;
import dev.accord.internal.files.TempFolder;
import dev.accord.internal.runtime.Undo;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Deque;
import java.util.HexFormat;
import java.util.concurrent.ConcurrentLinkedDeque;

/** A run's temporary folder, which only this user can enter. However the run ends, it goes with all that workers have left. */
final class Scratch implements AutoCloseable {
    /** How much longer its path is than its parent's. */
    private static final int OWN_NAME = "/accord-".length() + 12;

    private final Path root;
    private final Janitor janitor;
    private final OnExit onExit;
    private final Deque<Runnable> first = new ConcurrentLinkedDeque<>();
    private int folders;
    private volatile boolean cleared;

    Scratch() throws IOException {
        root = TempFolder.baseForSockets(OWN_NAME)
                .resolve("accord-" + HexFormat.of().toHexDigits(new SecureRandom().nextLong(), 12));
        // The janitor comes first, so that there is no moment at which a kill leaves the folder.
        janitor = new Janitor(root);
        try (Undo undo = new Undo()) {
            undo.add(janitor::close);
            Files.createDirectory(root, PrivateFiles.folder());
            undo.add(() -> TempFolder.delete(root));
            onExit = new OnExit(this::clear);
            undo.cancel();
        }
    }

    static UnavailableException unusable(IOException cause) {
        return new UnavailableException("cannot run workers in the temporary folder "
                + TempFolder.baseForSockets(OWN_NAME) + " (" + BadInputException.reason(cause)
                + "); set TMPDIR to a folder that can be written and has room");
    }

    boolean isCleared() {
        return cleared;
    }

    Path root() {
        return root;
    }

    synchronized Path newFolder() throws IOException {
        return Files.createDirectory(root.resolve(Integer.toString(++folders)));
    }

    /** Runs an action before the folder goes, such as ending the processes that use it. */
    void beforeClearing(Runnable action) {
        first.push(action);
    }

    @Override
    public void close() {
        clear();
        onExit.close();
    }

    private void clear() {
        cleared = true;
        first.forEach(Runnable::run);
        synchronized (this) {
            if (Files.exists(root)) {
                Leftovers.remove(root);
                TempFolder.delete(root);
            }
            janitor.close();
        }
    }
}
