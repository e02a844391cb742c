package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.OpType;
import java.lang.foreign.MemorySegment;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A domain's deferred work. Each piece is known by the address of its {@code struct fi_deferred_work}. */
final class DeferredQueue {
    private static final long CONTEXT_BYTES = 64;

    private record Queued(ReferenceCounter trigger, ReferenceCounter.Waiter waiter) {}

    private final Map<Long, Queued> queued = new ConcurrentHashMap<>();

    void queue(@Nullable MemorySegment work) {
        Words fields = fields(work);
        long address = requireNonNull(work).address();
        long threshold = fields.next();
        ReferenceCounter trigger = fields.handle(ReferenceCounter.class);
        ReferenceCounter completion =
                fields.optionalHandle(ReferenceCounter.class).orElse(null);
        OpType type = new OpType((int) fields.next());
        boolean onCounter = type.equals(OpType.CNTR_SET) || type.equals(OpType.CNTR_ADD);
        Resource.require(!onCounter || completion == null, Errno.EINVAL, "work on a counter has no completion counter");
        DeferredCall call = DeferredCall.read(type, fields.next());
        call.check().run();
        ReferenceCounter.Waiter waiter = new ReferenceCounter.Waiter(threshold, true, () -> {
            queued.remove(address);
            if (!start(call, completion) && completion != null) {
                completion.count(false, 0);
            }
        });
        queued.put(address, new Queued(trigger, waiter));
        trigger.await(waiter);
    }

    void cancel(@Nullable MemorySegment work) {
        Queued found = work == null ? null : queued.remove(work.address());
        Resource.require(
                found != null && found.trigger().withdraw(found.waiter()), Errno.ENOENT, "that work is not queued");
    }

    /** Cancels all work, or that which waits for the same counter as this. */
    void flush(@Nullable MemorySegment work) {
        ReferenceCounter only = null;
        if (work != null) {
            Words fields = fields(work);
            fields.next();
            only = fields.optionalHandle(ReferenceCounter.class).orElse(null);
        }
        for (Iterator<Queued> all = queued.values().iterator(); all.hasNext(); ) {
            Queued it = all.next();
            if (only == null || it.trigger().equals(only)) {
                it.trigger().withdraw(it.waiter());
                all.remove();
            }
        }
    }

    private static Words fields(@Nullable MemorySegment work) {
        Resource.require(work != null, Errno.EINVAL, "the command needs a piece of work");
        return Words.at(requireNonNull(work).address() + CONTEXT_BYTES, 5);
    }

    private static boolean start(DeferredCall call, @Nullable ReferenceCounter completion) {
        try {
            return ScopedValue.where(Operation.DEFERRED, new Operation.Counting.Deferred(completion))
                    .call(call.call()::get)
                    .equals(Errno.SUCCESS);
        } catch (FabricException _) {
            return false;
        }
    }
}
