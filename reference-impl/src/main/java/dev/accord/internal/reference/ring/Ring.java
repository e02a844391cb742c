package dev.accord.internal.reference.ring;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.accord.internal.runtime.Lane;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A bounded queue from many work-items to the proxy, as in {@code transfers.h}.
 *
 * <p>A work-item takes a ticket only when there is room for it, fills the entry, and publishes it by writing its head.
 * It holds nothing while it waits, so no work-item ever waits for another of its group. The proxy goes in order, so a
 * group that has filled several entries publishes them all with the head of the first: that is the doorbell.
 */
public final class Ring {
    static final int CAPACITY = 256;

    /** After this much copying, kernels should hear of it. */
    public static final long RUN_BYTES = 1 << 16;

    /**
     * HotSpot's copy goes around the caches from 2.5 MiB on. That is slower than pieces are for what a last-level cache
     * holds, and faster beyond.
     */
    private static final long PIECE = 1 << 20;

    private static final long CACHED = 8 << 20;

    private static final int RUN = 64;
    private static final int WORDS = (int) Shared.LINE / Long.BYTES;

    /** There a fence would only keep the compiler from taking checks out of a loop. */
    private static final boolean STORES_KEEP_ORDER = "amd64".equals(System.getProperty("os.arch"));

    private final long[] run = new long[RUN * WORDS];
    private final Shared owner;
    private final MemorySegment memory;
    private final int number;
    private final long consumedAt;
    private final long entries;
    private long next = Shared.FIRST;
    private long freed = Shared.FIRST;

    Ring(Shared owner, int number) {
        this.owner = owner;
        this.memory = owner.memory;
        this.number = number;
        this.consumedAt = Shared.TALLIES + number * Shared.LINE;
        this.entries = Shared.ENTRIES + number * (CAPACITY * Shared.ENTRY_BYTES);
        for (long ticket = next - CAPACITY; ticket < next; ticket++) {
            Words64.store(memory, entry(ticket), sequence(ticket));
        }
        Words64.release(memory, consumedAt, next);
    }

    /** Reads the oldest transfer, if there is one, and leaves it there. This and the next three are for one thread. */
    public boolean peek(Work into) {
        for (; ; next++) {
            long entry = entry(next);
            long head = Words64.acquire(memory, entry);
            if ((head & Work.SEQUENCE) != sequence(next)) {
                return false;
            }
            if (into.load(memory, entry, head)) {
                into.ticket = next;
                return true;
            }
        }
    }

    /**
     * Carries out the write or the read that was just peeked at, and those after it that differ only in their places.
     * It stops at one that does not fit its two buffers. Gives how many it did, and leaves their bytes in {@code len}.
     */
    public int copyAlike(Work like, MemorySegment local, Window window, int most) {
        int found = readAlike(Math.min(most, RUN));
        long[] words = run;
        MemorySegment remote = window.memory();
        boolean writes = like.kind == Kind.WRITE;
        long bytes = 0;
        int done = 0;
        try {
            for (; done < found && bytes < RUN_BYTES; done++) {
                int entry = done * WORDS;
                if (words[entry + Work.PEER] != like.peer || words[entry + Work.KEY] != like.key) {
                    break;
                }
                long here = words[entry + Work.BUF] - local.address();
                long there = words[entry + Work.ADDR] - window.first();
                long length = words[entry + Work.LEN];
                if (writes) {
                    move(local, here, remote, there, length);
                } else {
                    move(remote, there, local, here, length);
                }
                bytes += length;
            }
        } catch (IndexOutOfBoundsException | IllegalStateException | IllegalArgumentException _) {
            // The usual path reports it.
        }
        next += done;
        like.len = bytes;
        return done;
    }

    public void advance() {
        next++;
    }

    /** Gives the entries that were passed back to kernels, and says whether there were any. */
    public boolean free() {
        if (freed == next) {
            return false;
        }
        freed = next;
        Words64.release(memory, consumedAt, next);
        return true;
    }

    /** Waits for room. Gives the low half of the first ticket, or a negated error. */
    long reserve(Lane lane, long count) {
        long reservedAt = number * Shared.LINE;
        int error = owner.halt();
        while (error == 0) {
            long ticket = Words64.acquire(owner.own, reservedAt);
            lane.pace().interleave();
            if (ticket + count - Words64.acquire(memory, consumedAt) > CAPACITY) {
                error = owner.await(lane, Shared.Awaited.ROOM, number);
            } else if (Words64.swapIf(owner.own, reservedAt, ticket, ticket + count)) {
                return Integer.toUnsignedLong((int) ticket);
            }
        }
        lane.heed();
        return error;
    }

    /** Writes all of an entry but its head, and gives that. With no work, the entry asks for nothing. */
    long fill(long ticket, @Nullable Work work) {
        return (work == null ? 0 : work.store(memory, entry(ticket))) | sequence(ticket);
    }

    void publish(long ticket, long head) {
        Words64.release(memory, entry(ticket), head);
    }

    /**
     * Takes a copy of the published entries whose heads are like the first's, up to the ring's end. One fence for all
     * lets the processor fetch them together, and the compiler check the memory once.
     */
    private int readAlike(int most) {
        long first = entry(next);
        long kind = Words64.plain(memory, first) & ~Work.SEQUENCE;
        int limit = (int) Math.min(most, CAPACITY - (next & (CAPACITY - 1)));
        int found = 1;
        while (found < limit && Words64.plain(memory, first + found * Shared.LINE) == (kind | sequence(next + found))) {
            found++;
        }
        VarHandle.acquireFence();
        MemorySegment.copy(memory, JAVA_LONG, first, run, 0, found * WORDS);
        return found;
    }

    private static void move(MemorySegment from, long fromOffset, MemorySegment to, long toOffset, long bytes) {
        // An earlier transfer's data is there for whoever sees this one's.
        if (!STORES_KEEP_ORDER) {
            VarHandle.storeStoreFence();
        }
        // One word is what a signal is, and must not arrive in parts.
        if (bytes == Long.BYTES) {
            to.set(JAVA_LONG_UNALIGNED, toOffset, from.get(JAVA_LONG_UNALIGNED, fromOffset));
        } else if (bytes <= PIECE || bytes > CACHED) {
            MemorySegment.copy(from, fromOffset, to, toOffset, bytes);
        } else {
            moveInPieces(from, fromOffset, to, toOffset, bytes);
        }
    }

    /** Moves nothing unless all of it fits. */
    private static void moveInPieces(MemorySegment from, long fromOffset, MemorySegment to, long toOffset, long bytes) {
        Objects.checkFromIndexSize(fromOffset, bytes, from.byteSize());
        Objects.checkFromIndexSize(toOffset, bytes, to.byteSize());
        for (long done = 0; done < bytes; done += PIECE) {
            MemorySegment.copy(from, fromOffset + done, to, toOffset + done, Math.min(PIECE, bytes - done));
        }
    }

    private long entry(long ticket) {
        return entries + (ticket & (CAPACITY - 1)) * Shared.LINE;
    }

    private static long sequence(long ticket) {
        return (ticket + 1) & Work.SEQUENCE;
    }
}
