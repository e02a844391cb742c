package dev.accord.internal.conformance.fabric;

import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;

/** A buffer between two guards, all of it filled with known bytes, so that any stray store shows. */
public final class Guarded {
    public static final long GUARD = 64;

    /** The part between the guards. */
    public final Buffer body;

    private final Buffer whole;
    private final Payload background;

    public Guarded(World world, String name, long size) {
        whole = world.allocate(name, size + 2 * GUARD);
        background = world.payload(name, whole.size());
        whole.fill(background);
        body = whole.slice(GUARD, size);
    }

    /** What the body of a buffer with this name holds at first, in any rank. */
    static Payload initial(World world, String name, long size) {
        return world.payload(name, size + 2 * GUARD).part(GUARD, size);
    }

    public void assertUntouched(String label) {
        assertUntouched(label, 0, body.size());
        assertUntouchedOutside(0, body.size());
    }

    /** Checks a stretch of the body. */
    public void assertUntouched(String label, long offset, long length) {
        BufferAssert.assertThat(body.slice(offset, length), label).holds(background.part(GUARD + offset, length));
    }

    /** Checks everything but a stretch of the body. */
    public void assertUntouchedOutside(long offset, long length) {
        long end = GUARD + offset + length;
        BufferAssert.assertThat(whole.slice(0, GUARD + offset), "the memory before the transfer")
                .holds(background.part(0, GUARD + offset));
        BufferAssert.assertThat(whole.slice(end, whole.size() - end), "the memory after the transfer")
                .holds(background.part(end, whole.size() - end));
    }
}
