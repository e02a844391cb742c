package dev.accord.internal.reference.fabric;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Pairs messages with receives, each in the order of arrival. */
final class Inbox {
    private record Receive(MemorySegment buffer, @Nullable MemorySegment context) {}

    private final Reporting reporting;
    private final Queue<Receive> receives = new ArrayDeque<>();
    private final Queue<MemorySegment> early = new ArrayDeque<>();

    Inbox(Reporting reporting) {
        this.reporting = reporting;
    }

    synchronized void post(MemorySegment buffer, @Nullable MemorySegment context) {
        Receive receive = new Receive(buffer, context);
        if (early.isEmpty()) {
            receives.add(receive);
        } else {
            fill(receive, early.remove());
        }
    }

    synchronized void deliver(MemorySegment message) {
        if (receives.isEmpty()) {
            early.add(MemorySegment.ofArray(message.toArray(JAVA_BYTE)));
        } else {
            fill(receives.remove(), message);
        }
    }

    /** Gives the posted buffers back to the caller. */
    synchronized void close() {
        receives.clear();
        early.clear();
    }

    private void fill(Receive receive, MemorySegment message) {
        long stored = Math.min(message.byteSize(), receive.buffer().byteSize());
        long overflow = message.byteSize() - stored;
        Errno copied = Buffers.copy(message, receive.buffer());
        reporting.complete(OpFlags.RECV, receive.context(), overflow > 0 ? Errno.ETRUNC : copied, stored, overflow);
    }
}
