package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.world.BufferAssert.assertThat;

import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;

/** A buffer between two guards, all of it filled with known bytes, so that any stray store shows. */
final class Guarded {
    static final long GUARD = 64;

    /** The part between the guards. */
    final Buffer body;

    private final Buffer whole;
    private final Payload background;

    Guarded(World world, String name, long size) {
        whole = world.allocate(name, size + 2 * GUARD);
        background = world.payload(name, whole.size());
        whole.fill(background);
        body = whole.slice(GUARD, size);
    }

    /** What the body of a buffer with this name holds at first, in any rank. */
    static Payload initial(World world, String name, long size) {
        return world.payload(name, size + 2 * GUARD).part(GUARD, size);
    }

    void assertUntouched(String label) {
        assertThat(body, label).holds(background.part(GUARD, body.size()));
        assertUntouchedOutside(0, body.size());
    }

    /** Checks everything but a stretch of the body. */
    void assertUntouchedOutside(long offset, long length) {
        long end = GUARD + offset + length;
        assertThat(whole.slice(0, GUARD + offset), "the memory before the transfer")
                .holds(background.part(0, GUARD + offset));
        assertThat(whole.slice(end, whole.size() - end), "the memory after the transfer")
                .holds(background.part(end, whole.size() - end));
    }
}
