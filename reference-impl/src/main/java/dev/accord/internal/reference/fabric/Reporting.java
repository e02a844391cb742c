package dev.accord.internal.reference.fabric;

import dev.accord.fabric.CqErrEntry;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where an endpoint reports the end of each kind of transfer. */
final class Reporting {
    private final Map<OpFlags, ReferenceCq> queues = new ConcurrentHashMap<>();
    private final Map<OpFlags, ReferenceCounter> counters = new ConcurrentHashMap<>();

    void bind(ReferenceCq queue, OpFlags flags) {
        bind(queues, queue, flags, OpFlags.SEND, OpFlags.RECV);
    }

    void bind(ReferenceCounter counter, OpFlags flags) {
        bind(counters, counter, flags, OpFlags.SEND, OpFlags.RECV, OpFlags.READ, OpFlags.WRITE);
    }

    private static <T> void bind(Map<OpFlags, T> bound, T object, OpFlags flags, OpFlags... kinds) {
        Resource.require(
                !flags.isEmpty() && OpFlags.NONE.with(kinds).has(flags),
                Errno.EBADFLAGS,
                "that object cannot be bound for " + flags);
        List<OpFlags> chosen = Stream.of(kinds).filter(flags::has).toList();
        Resource.require(
                chosen.stream().noneMatch(bound::containsKey), Errno.EINVAL, "one is already bound for " + flags);
        chosen.forEach(kind -> bound.put(kind, object));
    }

    boolean hasQueue(OpFlags kind) {
        return queues.containsKey(direction(kind));
    }

    /** The pending work of a closed endpoint vanishes. */
    void close() {
        queues.clear();
        counters.clear();
    }

    /** Reports a transfer that was a SEND, a RECV, a READ or a WRITE. */
    void complete(OpFlags kind, @Nullable MemorySegment context, Errno code, long length, long overflow) {
        OpFlags family = kind.equals(OpFlags.READ) || kind.equals(OpFlags.WRITE) ? OpFlags.RMA : OpFlags.MSG;
        ReferenceCq queue = queues.get(direction(kind));
        if (queue != null) {
            queue.add(CqErrEntry.builder()
                    .opContext(context)
                    .flags(kind.with(family))
                    .len(length)
                    .olen(overflow)
                    .err(code)
                    .build());
        }
        ReferenceCounter counter = counters.get(kind);
        if (counter != null) {
            counter.count(code.equals(Errno.SUCCESS));
        }
    }

    private static OpFlags direction(OpFlags kind) {
        return kind.equals(OpFlags.RECV) ? OpFlags.RECV : OpFlags.SEND;
    }
}
