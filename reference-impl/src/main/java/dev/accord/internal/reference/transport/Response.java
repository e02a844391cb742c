package dev.accord.internal.reference.transport;

import dev.accord.fabric.Errno;
import java.lang.foreign.MemorySegment;

/** A port's answer, with the bytes that a read asked for. */
public record Response(Errno code, MemorySegment data) {
    public static final Response DONE = of(Errno.SUCCESS);

    public static Response of(Errno code) {
        return new Response(code, MemorySegment.NULL);
    }

    public boolean succeeded() {
        return code.equals(Errno.SUCCESS);
    }
}
