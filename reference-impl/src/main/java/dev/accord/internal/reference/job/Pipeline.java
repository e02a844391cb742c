package dev.accord.internal.reference.job;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.number.Widths;
import dev.accord.internal.reference.ring.Kind;
import dev.accord.internal.reference.xpu.Transfer;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's transfers to and from exposed memory. They overlap each other, and all are complete, at their targets
 * too, when {@link #finish} returns. Atomics on one target act in order, but see {@link #orderAfterReads}. It allocates nothing.
 *
 * <p>After a call has failed, {@link #abandon} comes next.
 */
public final class Pipeline {
    /** An atomic's operands, comparands and results each have this much of a slot, which shm can carry together. */
    private static final int ATOMIC_BYTES = 1024;

    private static final long DELIVERED = OpFlags.DELIVERY_COMPLETE.value();
    private static final long EAGAIN = Errno.EAGAIN.value();
    private static final int MOST = Slots.FIRST_SEND;

    private final Job job;
    private final Station station;
    private final Slots slots;
    private final MemorySegment staging;
    private final Patience patience;
    private final Transfer transfer = new Transfer();

    // A ring of the transfers under way, the oldest first. What one fetches lies at the start of its slot.
    private final int[] flights = new int[MOST];
    private final int[] lengths = new int[MOST];
    private final @Nullable Bytes[] sinks = new Bytes[MOST];
    private int oldest;
    private int count;

    /** A slot that has been taken and not yet posted, or -1. */
    private int held = -1;

    public Pipeline(Job job) {
        this.job = job;
        this.station = job.station;
        this.slots = station.slots;
        this.staging = slots.memory;
        this.patience = new Patience(job);
        for (Transfer.Span span : List.of(transfer.buf, transfer.compare, transfer.result)) {
            span.within = staging;
            span.descriptor = station.descriptor;
        }
    }

    public void write(Place place, long offset, long bytes, Bytes source) {
        for (long done = 0; done < bytes; done += Slots.TRANSFER_BYTES) {
            int length = (int) Math.min(Slots.TRANSFER_BYTES, bytes - done);
            long at = take();
            source.copyTo(staging, at, length);
            point(transfer.buf, at, length);
            transfer.work.data = 0;
            post(Kind.WRITE, place, offset + done, length, null, 0);
        }
    }

    public void read(Place place, long offset, long bytes, Bytes sink) {
        for (long done = 0; done < bytes; done += Slots.TRANSFER_BYTES) {
            int length = (int) Math.min(Slots.TRANSFER_BYTES, bytes - done);
            point(transfer.buf, take(), length);
            transfer.work.data = 0;
            post(Kind.READ, place, offset + done, length, sink, length);
        }
    }

    /** Acts on each element in some bytes, atomically. An array that it has no use for is null. */
    public void atomic(
            Place place,
            long offset,
            long bytes,
            Datatype type,
            AtomicOp op,
            @Nullable Bytes operands,
            @Nullable Bytes comparands,
            @Nullable Bytes results) {
        // A fetch has been delivered when it ends. Under DELIVERY_COMPLETE, shm 1.17 corrupts atomics that fetch
        // nothing.
        Kind kind = comparands != null ? Kind.COMPARE_ATOMIC : Kind.FETCH_ATOMIC;
        int width = Widths.of(type.value());
        long most = Math.min(ATOMIC_BYTES, station.most(kind, type, op) * width);
        if (most == 0) {
            throw job.failures.failed("the provider has no atomic " + op + " on " + type);
        }
        for (long done = 0; done < bytes; done += most) {
            int length = (int) Math.min(most, bytes - done);
            long at = take();
            point(transfer.result, at, length);
            point(transfer.buf, at + ATOMIC_BYTES, length);
            point(transfer.compare, at + 2 * ATOMIC_BYTES, length);
            if (operands != null) {
                operands.copyTo(staging, at + ATOMIC_BYTES, length);
            }
            if (comparands != null) {
                comparands.copyTo(staging, at + 2 * ATOMIC_BYTES, length);
            }
            transfer.work.data = type.value() << Integer.SIZE | op.value();
            post(kind, place, offset + done, length / width, results, length);
        }
    }

    /** Acts atomically on one word, finishes, and gives what the word was. This call allocates, and needs no abandoning. */
    public long fetch(Place place, long offset, AtomicOp op, long operand) {
        MemorySegment word = MemorySegment.ofArray(new long[] {operand});
        try {
            atomic(place, offset, Long.BYTES, Datatype.UINT64, op, Bytes.of(word), null, Bytes.of(word));
            finish();
        } finally {
            abandon();
        }
        return word.get(JAVA_LONG, 0);
    }

    /** Comes before an atomic that must not change what those under way fetch. */
    public void orderAfterReads() {
        for (int i = station.ordersWritesAfterReads ? 0 : count; i > 0; i--) {
            if (sinks[(oldest + i - 1) % MOST] != null) {
                finish();
                return;
            }
        }
    }

    public void finish() {
        while (count > 0) {
            retire();
        }
    }

    /** Forgets what is under way, and waits for none of it. */
    public void abandon() {
        if (held >= 0) {
            slots.release(held);
            held = -1;
        }
        while (count > 0) {
            station.abandon(flights[oldest]);
            dropOldest();
        }
    }

    /** Takes a slot, and gives its offset. */
    private long take() {
        patience.renew();
        for (held = slots.take(); held < 0; held = slots.take()) {
            if (count > 0) {
                retire();
            } else {
                patience.pause();
            }
        }
        return Slots.offset(held);
    }

    private void point(Transfer.Span span, long at, int length) {
        span.address = staging.address() + at;
        span.bytes = length;
    }

    private void post(Kind kind, Place place, long offset, long length, @Nullable Bytes sink, int fetched) {
        transfer.work.kind = kind;
        transfer.work.peer = job.peer(place.rank());
        transfer.work.addr = place.address() + offset;
        transfer.work.key = place.key();
        transfer.work.len = length;
        transfer.flags = kind == Kind.WRITE ? DELIVERED : 0;
        int error = station.start(transfer, held);
        while (error == EAGAIN) {
            patience.pause();
            error = station.start(transfer, held);
        }
        job.check(error);
        int index = (oldest + count++) % MOST;
        flights[index] = held;
        lengths[index] = fetched;
        sinks[index] = sink;
        held = -1;
    }

    private void retire() {
        int slot = flights[oldest];
        patience.renew();
        while (slots.state(slot) == Slots.PENDING) {
            patience.pause();
        }
        job.check(slots.state(slot));
        Bytes sink = sinks[oldest];
        if (sink != null) {
            sink.copyFrom(staging, Slots.offset(slot), lengths[oldest]);
        }
        slots.release(slot);
        dropOldest();
    }

    private void dropOldest() {
        sinks[oldest] = null;
        oldest = (oldest + 1) % MOST;
        count--;
    }
}
