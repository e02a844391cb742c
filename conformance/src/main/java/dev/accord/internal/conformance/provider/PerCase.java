package dev.accord.internal.conformance.provider;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the ranks of one case share where they are threads. Each asks once, before any of the next case does. */
final class PerCase<T> {
    private @Nullable T shared;
    private int joined;

    /** The first of the ranks to ask makes it. */
    synchronized T get(int ranks, Supplier<T> maker) {
        if (shared == null || joined == 0) {
            shared = maker.get();
        }
        joined = (joined + 1) % ranks;
        return shared;
    }
}
