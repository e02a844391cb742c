package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Eq;
import dev.accord.fabric.EqAttr;
import dev.accord.fabric.EqCmEntry;
import dev.accord.fabric.EqEntry;
import dev.accord.fabric.EqErrEntry;
import dev.accord.fabric.EqReadResult;
import dev.accord.fabric.EqReaderrResult;
import dev.accord.fabric.EqSreadResult;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.EventData;
import dev.accord.fabric.Fid;
import dev.accord.fabric.Info;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.WaitObj;
import dev.accord.runtime.Outcome;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** An event queue. It grows as needed, so it is never overrun. */
final class ReferenceEq extends Resource implements Eq {
    private static final long ENTRY_SIZE = 24;
    private static final long CM_ENTRY_SIZE = 16;
    private static final long FAILURE_SIZE = 48;

    private final ReferenceFabric fabric;
    private final EqAttr attr;
    private final Queue<EqReadResult> events = new ArrayDeque<>();
    private final Queue<EqErrEntry> failures = new ArrayDeque<>();

    ReferenceEq(ReferenceFabric fabric, EqAttr attr) {
        require(
                OpFlags.WRITE.with(OpFlags.AFFINITY).has(attr.flags()),
                Errno.EBADFLAGS,
                "the flags of an event queue are WRITE and AFFINITY");
        this.fabric = fabric;
        this.attr = attr;
    }

    /** Reports the end of a registration, an insertion or a join. */
    void complete(Event event, Fid object, @Nullable MemorySegment operation, long data) {
        EqEntry entry =
                EqEntry.builder().fid(object).context(operation).data(data).build();
        EventData.Builder buffer = EventData.builder();
        add(
                ENTRY_SIZE,
                event,
                (event.equals(Event.MR_COMPLETE)
                                ? buffer.mrComplete(entry)
                                : event.equals(Event.AV_COMPLETE)
                                        ? buffer.avComplete(entry)
                                        : buffer.joinComplete(entry))
                        .build());
    }

    /** Reports a change in a connection. */
    void announce(Event event, Fid endpoint, @Nullable Info request, MemorySegment data) {
        EqCmEntry entry =
                EqCmEntry.builder().fid(endpoint).info(request).data(data).build();
        EventData.Builder buffer = EventData.builder();
        add(
                CM_ENTRY_SIZE + data.byteSize(),
                event,
                (event.equals(Event.CONNREQ)
                                ? buffer.connreq(entry)
                                : event.equals(Event.CONNECTED) ? buffer.connected(entry) : buffer.shutdown(entry))
                        .build());
    }

    void fail(EqErrEntry.Builder failure, Errno code) {
        synchronized (this) {
            failures.add(failure.err(code).provErrno((int) code.value()).build());
        }
        fabric.changed();
    }

    synchronized boolean ready() {
        return !events.isEmpty() || !failures.isEmpty();
    }

    @Override
    public Outcome<EqReadResult, Errno> eqRead(long len, OpFlags flags) {
        require(OpFlags.PEEK.has(flags), Errno.EBADFLAGS, "the only flag of a read is PEEK");
        fabric.drive();
        synchronized (this) {
            if (!failures.isEmpty() || events.isEmpty()) {
                return new Outcome.Other<>(failures.isEmpty() ? Errno.EAGAIN : Errno.EAVAIL);
            }
            require(
                    Long.compareUnsigned(len, events.element().returned()) >= 0,
                    Errno.ETOOSMALL,
                    "the buffer cannot hold the event");
            return new Outcome.Done<>(flags.isEmpty() ? events.remove() : events.element());
        }
    }

    @Override
    public Outcome<EqSreadResult, Errno> eqSread(long len, int timeout, OpFlags flags) {
        require(
                !attr.waitObj().equals(WaitObj.NONE) && !attr.waitObj().equals(WaitObj.SET),
                Errno.ENOSYS,
                "the queue has no wait object of its own");
        java.util.concurrent.atomic.AtomicReference<Outcome<EqReadResult, Errno>> read =
                new java.util.concurrent.atomic.AtomicReference<>();
        // Reading is the test, since another thread may take the event that woke this one.
        fabric.await(timeout, () -> {
            read.set(eqRead(len, flags));
            return !new Outcome.Other<>(Errno.EAGAIN).equals(read.get());
        });
        return switch (requireNonNull(read.get())) {
            case Outcome.Done<EqReadResult, Errno>(EqReadResult it) ->
                new Outcome.Done<>(new EqSreadResult(it.returned(), it.event(), it.buf()));
            case Outcome.Other<EqReadResult, Errno>(Errno code) -> new Outcome.Other<>(code);
        };
    }

    @Override
    public synchronized Outcome<EqReaderrResult, Errno> eqReaderr(OpFlags flags, @Nullable EqErrEntry preset) {
        if (failures.isEmpty()) {
            return new Outcome.Other<>(Errno.EAGAIN);
        }
        EqErrEntry entry = flags.has(OpFlags.PEEK) ? failures.element() : failures.remove();
        if (preset != null && preset.errDataSize() > 0) {
            long size = Buffers.detail(entry.errData(), entry.errDataSize(), preset.errData(), preset.errDataSize());
            entry = entry.toBuilder()
                    .errData(preset.errData())
                    .errDataSize(size)
                    .build();
        }
        return new Outcome.Done<>(new EqReaderrResult(FAILURE_SIZE, entry));
    }

    @Override
    public long eqWrite(Event event, EventData buf, long len, OpFlags flags) {
        require(attr.flags().has(OpFlags.WRITE), Errno.EINVAL, "the queue was opened without WRITE");
        add(len, event, buf);
        return len;
    }

    @Override
    public String eqStrerror(int provErrno, @Nullable MemorySegment errData, @Nullable MemorySegment buf, long len) {
        String text = new Errno(provErrno).toString();
        return buf == null ? text : Texts.store(text, buf, len);
    }

    private void add(long size, Event event, EventData data) {
        synchronized (this) {
            events.add(new EqReadResult(size, event, data));
        }
        fabric.changed();
    }
}
