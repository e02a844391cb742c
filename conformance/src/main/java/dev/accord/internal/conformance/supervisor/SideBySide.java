package dev.accord.internal.conformance.supervisor;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs tasks at once, each on a thread of its own. */
final class SideBySide {
    private SideBySide() {}

    /** Returns when all have ended, and throws what one of them threw. */
    static void run(List<Runnable> tasks) {
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            CompletableFuture.allOf(tasks.stream()
                            .map(task -> CompletableFuture.runAsync(task, threads))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
