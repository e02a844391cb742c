package dev.accord.internal.conformance.supervisor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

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
        try (Stream<Path> all = Files.walk(root)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException | UncheckedIOException _) {
            // A temporary folder that stays does no harm to the results.
        }
    }
}
