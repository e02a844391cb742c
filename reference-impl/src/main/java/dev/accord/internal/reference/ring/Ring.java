package dev.accord.internal.reference.ring;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.kernel.Device;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;

/**
 * A bounded queue from many work-items to the proxy, laid out as {@code struct xpu_ring} in {@code fi_xpu_device.h}.
 *
 * <p>A work-item takes a ticket only when there is room for it, fills the entry, publishes it by writing its sequence
 * number, and rings the doorbell. It holds nothing while it waits, so no work-item ever waits for another of its group.
 */
public final class Ring {
    private static final long RESERVED = 0;
    private static final long DOORBELL = 64;
    private static final long CONSUMED = 128;
    private static final long CLOSED = 192;
    private static final long CAPACITY = 200;
    private static final long ENTRIES = 256;
    private static final long ENTRY_SIZE = 64;

    private final MemorySegment memory;
    private final int capacity;

    public Ring(Device device, int capacity) {
        this.memory = device.allocateShared(ENTRIES + capacity * ENTRY_SIZE);
        this.capacity = capacity;
        Words64.release(memory, CAPACITY, capacity);
    }

    long address() {
        return memory.address();
    }

    /** Waits for room. False if the ring was closed. */
    boolean post(WorkEntry work) {
        while (Words64.acquire(memory, CLOSED) == 0) {
            long ticket = Words64.acquire(memory, RESERVED);
            if (ticket >= Words64.acquire(memory, CONSUMED) + capacity) {
                Spin.pause();
            } else if (Words64.swapIf(memory, RESERVED, ticket, ticket + 1)) {
                long[] words = {
                    work.buf(), work.len(), work.region(), work.peer(), work.addr(), work.key(), work.context()
                };
                MemorySegment.copy(words, 0, memory, JAVA_LONG, entry(ticket) + Long.BYTES, words.length);
                Words64.release(memory, entry(ticket), ticket + 1);
                Words64.add(memory, DOORBELL, 1);
                return true;
            }
        }
        return false;
    }

    /** Hands over the published entries in order, at most one ringful, and says whether there were any. One thread only. */
    public boolean drain(Consumer<WorkEntry> consumer) {
        long first = Words64.acquire(memory, CONSUMED);
        long end = Math.min(Words64.acquire(memory, DOORBELL), first + capacity);
        long next = first;
        while (next < end && Words64.acquire(memory, entry(next)) == next + 1) {
            WorkEntry work = new WorkEntry(
                    word(next, 1),
                    word(next, 2),
                    word(next, 3),
                    word(next, 4),
                    word(next, 5),
                    word(next, 6),
                    word(next, 7));
            Words64.release(memory, CONSUMED, ++next);
            consumer.accept(work);
        }
        return next > first;
    }

    /** Makes every post give up, also one that is waiting. */
    public void close() {
        Words64.release(memory, CLOSED, 1);
        Exports.forget(address());
    }

    private long entry(long ticket) {
        return ENTRIES + (ticket % capacity) * ENTRY_SIZE;
    }

    private long word(long ticket, int index) {
        return memory.get(JAVA_LONG, entry(ticket) + (long) index * Long.BYTES);
    }
}
