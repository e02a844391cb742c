package dev.accord.internal.conformance.supervisor;

import dev.accord.internal.conformance.worker.OwnProcess;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;

/** A run's temporary folder, which only this user can enter. It goes when the run ends, also by Ctrl-C. */
final class Scratch implements AutoCloseable {
    private final Path root;
    private final Thread onExit = new Thread(this::clear);
    private final Deque<Runnable> first = new java.util.concurrent.ConcurrentLinkedDeque<>();
    private final AtomicInteger folders = new AtomicInteger();

    Scratch() throws IOException {
        root = Files.createTempDirectory("accord");
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    static UnavailableException unusable(IOException cause) {
        return new UnavailableException(
                "cannot run workers in the temporary folder " + System.getProperty("java.io.tmpdir") + " ("
                        + cause.getMessage() + "); set TMPDIR to a writable folder with a short path");
    }

    boolean isCleared() {
        return !Files.exists(root);
    }

    Path root() {
        return root;
    }

    Path newFolder() throws IOException {
        return Files.createDirectory(root.resolve(Integer.toString(folders.incrementAndGet())));
    }

    /** Runs an action before the folder goes, such as ending the processes that use it. */
    void beforeClearing(Runnable action) {
        first.push(action);
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException _) {
            // The JVM is already on its way out.
        }
    }

    private synchronized void clear() {
        first.forEach(Runnable::run);
        OwnProcess.deleteTree(root);
    }
}
