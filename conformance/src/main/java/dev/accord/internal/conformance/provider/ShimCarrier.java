package dev.accord.internal.conformance.provider;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.natives.DirectCalls;
import dev.accord.internal.reference.ring.Ending;
import dev.accord.internal.reference.ring.Kind;
import dev.accord.internal.reference.ring.Work;
import dev.accord.internal.reference.xpu.Carrier;
import dev.accord.internal.reference.xpu.Transfer;
import dev.accord.runtime.Value;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * Carries a kernel's transfers on an endpoint of a real libfabric, straight through the shim. Flags, codes, types and
 * operations pass as they are, since libfabric's ABI fixes their values.
 */
final class ShimCarrier implements Carrier {
    private static final long COMPLETION = OpFlags.COMPLETION.value();
    private static final long EAVAIL = -Errno.EAVAIL.value();
    private static final long EAGAIN = -Errno.EAGAIN.value();
    private static final long EINTR = -Errno.EINTR.value();
    private static final int MOST_SLOTS = 9;

    /** The checks of a segment that is no constant would take longer than all the rest of a post. */
    @SuppressWarnings("restricted")
    private static final MemorySegment EVERYWHERE = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    /** One call's entry, and where each field lies in its message. A field that it lacks lies past the end. */
    private static final class Form {
        final MemorySegment entry;
        final MemorySegment message;
        final long peer;
        final long context;
        final long data;
        final long first;
        final long second;

        Form(DirectCalls calls, String function, String struct, Vectors vectors) {
            long size = calls.size(struct);
            boolean tagged = struct.equals("MsgTagged");
            boolean atomic = struct.equals("MsgAtomic");
            entry = calls.entry(function);
            message = Arena.ofAuto().allocate(size + Long.BYTES, Long.BYTES);
            peer = calls.offset(struct, "addr");
            context = calls.offset(struct, "context");
            data = calls.offset(struct, "data");
            first = tagged ? calls.offset(struct, "tag") : atomic ? calls.offset(struct, "datatype") : size;
            second = tagged ? calls.offset(struct, "ignore") : atomic ? calls.offset(struct, "op") : size;
            message.set(JAVA_LONG, calls.offset(struct, "msg_iov"), vectors.vector(Vectors.BUFFER));
            message.set(JAVA_LONG, calls.offset(struct, "desc"), vectors.descriptor(Vectors.BUFFER));
            message.set(JAVA_LONG, calls.offset(struct, "iov_count"), 1);
            if (atomic || struct.equals("MsgRma")) {
                message.set(JAVA_LONG, calls.offset(struct, "rma_iov"), vectors.vector(Vectors.REMOTE));
                message.set(JAVA_LONG, calls.offset(struct, "rma_iov_count"), 1);
            }
        }
    }

    /** Arrays of one element. Each is an address and a length, and then a descriptor or, for the target, a key. */
    private record Vectors(MemorySegment words) {
        static final int BUFFER = 0;
        static final int RESULT = 3;
        static final int COMPARE = 6;
        static final int REMOTE = 9;
        static final int WORDS = 12;

        void set(int which, long address, long length, long third) {
            storeWord(words, which, address);
            storeWord(words, which + 1L, length);
            storeWord(words, which + 2L, third);
        }

        long vector(int which) {
            return words.address() + (long) which * Long.BYTES;
        }

        long descriptor(int which) {
            return vector(which + 2);
        }
    }

    private final long endpoint;
    private final long queue;
    private final MemorySegment slots = Arena.ofAuto().allocate(JAVA_LONG, MOST_SLOTS);
    private final Vectors vectors = new Vectors(Arena.ofAuto().allocate(JAVA_LONG, Vectors.WORDS));
    private final Map<Kind, Form> forms = new EnumMap<>(Kind.class);
    private final MemorySegment read;
    private final MemorySegment readFailure;

    /** A failure's entry starts as a success's does. */
    private final MemorySegment entry;

    private final MemorySegment source = Arena.ofAuto().allocate(JAVA_LONG);
    private final long[] fields;

    private ShimCarrier(DirectCalls calls, long endpoint, long queue) {
        this.endpoint = endpoint;
        this.queue = queue;
        for (Kind kind : Kind.values()) {
            String struct = switch (kind) {
                case SEND, RECV -> "Msg";
                case TSEND, TRECV -> "MsgTagged";
                case WRITE, READ -> "MsgRma";
                case ATOMIC, FETCH_ATOMIC, COMPARE_ATOMIC -> "MsgAtomic";
            };
            forms.put(kind, new Form(calls, kind.name().toLowerCase(Locale.ROOT) + "msg", struct, vectors));
        }
        read = calls.entry("cq_readfrom");
        readFailure = calls.entry("cq_readerr");
        entry = Arena.ofAuto().allocate(calls.size("CqErrEntry"), Long.BYTES);
        fields = Stream.of("op_context", "flags", "len", "buf", "data", "tag", "olen", "err", "prov_errno")
                .mapToLong(it -> calls.offset("CqErrEntry", it))
                .toArray();
    }

    static Carrier.Source source(DirectCalls calls) {
        return new Carrier.Source() {
            @Override
            public Carrier open(Value.Handle endpoint, Value.Handle queue) {
                return new ShimCarrier(calls, (Long) endpoint.token(), (Long) queue.token());
            }

            @Override
            public LongSupplier counter(Value.Handle counter, boolean failures) {
                MemorySegment function = calls.entry(failures ? "cntr_readerr" : "cntr_read");
                MemorySegment slot = Arena.ofAuto().allocateFrom(JAVA_LONG, (long) (Long) counter.token());
                return () -> DirectCalls.call(function, slot.address());
            }
        };
    }

    @Override
    public int start(Transfer transfer, long context) {
        Work work = transfer.work;
        Form form = requireNonNull(forms.get(work.kind));
        vectors.set(Vectors.BUFFER, transfer.buf.address, work.len, transfer.buf.descriptor);
        vectors.set(Vectors.REMOTE, work.addr, work.len, work.key);
        store(form.message, form.peer, work.peer);
        store(form.message, form.context, context);
        if (work.kind.isAtomic()) {
            storeInt(form.message, form.first, work.datatype());
            storeInt(form.message, form.second, work.op());
        } else {
            store(form.message, form.data, work.data);
            store(form.message, form.first, work.addr);
            store(form.message, form.second, work.kind == Kind.TRECV ? work.key : 0);
        }
        storeWord(slots, 0, endpoint);
        storeWord(slots, 1, form.message.address());
        int slot = 2;
        if (work.kind == Kind.COMPARE_ATOMIC) {
            slot = pass(slot, Vectors.COMPARE, transfer.compare, work.len);
        }
        if (work.kind.fetches()) {
            slot = pass(slot, Vectors.RESULT, transfer.result, work.len);
        }
        storeWord(slots, slot, transfer.flags | COMPLETION);
        return (int) -DirectCalls.call(form.entry, slots.address());
    }

    @Override
    public boolean poll(Ending into) {
        store(source, 0, FabricApi.ADDR_NOTAVAIL);
        storeWord(slots, 0, queue);
        storeWord(slots, 1, entry.address());
        storeWord(slots, 2, 1);
        storeWord(slots, 3, source.address());
        long result = DirectCalls.call(read, slots.address());
        boolean failed = result == EAVAIL;
        if (failed) {
            entry.fill((byte) 0);
            storeWord(slots, 2, 0);
            result = DirectCalls.call(readFailure, slots.address());
        }
        if (result == 0 || result == EAGAIN || result == EINTR) {
            return false;
        }
        if (result < 0) {
            // Such as an overrun, after which the queue is of no more use.
            throw new FabricException(new Errno(-result), "fi_cq_read");
        }
        into.reset(load(entry, fields[0]), load(entry, fields[1]));
        into.len = load(entry, fields[2]);
        into.buf = load(entry, fields[3]);
        into.data = load(entry, fields[4]);
        into.tag = load(entry, fields[5]);
        into.source = load(source, 0);
        if (failed) {
            into.olen = load(entry, fields[6]);
            // Some providers negate the code, or leave it out.
            int code = Math.abs(entry.get(JAVA_INT, fields[7]));
            into.err = code == 0 ? (int) Errno.EOTHER.value() : code;
            into.provErrno = entry.get(JAVA_INT, fields[8]);
        }
        return true;
    }

    private int pass(int slot, int which, Transfer.Span span, long count) {
        vectors.set(which, span.address, count, span.descriptor);
        storeWord(slots, slot, vectors.vector(which));
        storeWord(slots, slot + 1L, vectors.descriptor(which));
        storeWord(slots, slot + 2L, 1);
        return slot + 3;
    }

    private static void storeWord(MemorySegment block, long index, long value) {
        store(block, index * Long.BYTES, value);
    }

    private static void store(MemorySegment block, long offset, long value) {
        EVERYWHERE.set(JAVA_LONG_UNALIGNED, block.address() + offset, value);
    }

    private static void storeInt(MemorySegment block, long offset, int value) {
        EVERYWHERE.set(JAVA_INT_UNALIGNED, block.address() + offset, value);
    }

    private static long load(MemorySegment block, long offset) {
        return EVERYWHERE.get(JAVA_LONG_UNALIGNED, block.address() + offset);
    }
}
