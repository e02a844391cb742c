package dev.accord.internal.conformance.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.results.Payload;
import org.jspecify.annotations.Nullable;

/**
 * A region of the target's, as both ranks know it.
 *
 * @param memory null except at the target
 * @param initial what the region holds at first
 */
record Window(
        long base, long key, Payload initial, @Nullable Guarded memory) {
    /** What an initiator presents. */
    record Place(long address, long key) {
        /** Differs only in the low byte, so it is a well-formed key of any size, and far from those that a case registers. */
        Place withWrongKey() {
            return new Place(address, key ^ 0xA5);
        }
    }

    Place at(long offset) {
        return new Place(base + offset, key);
    }

    Guarded local() {
        return requireNonNull(memory, "only the target has the window's memory");
    }
}
