package dev.accord.internal.runtime;

import java.util.ArrayDeque;
import java.util.Deque;

/** Releases what a helper has made, the newest first, unless the helper gets to its end. */
public final class Undo implements AutoCloseable {
    private final Deque<Runnable> steps = new ArrayDeque<>();

    public void add(Runnable step) {
        steps.push(step);
    }

    public void cancel() {
        steps.clear();
    }

    @Override
    public void close() {
        steps.forEach(Runnable::run);
    }
}
