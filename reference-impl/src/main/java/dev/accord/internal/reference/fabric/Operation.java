package dev.accord.internal.reference.fabric;

import dev.accord.fabric.CqErrEntry;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.OpFlags;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * A posted transfer, as far as its report goes.
 *
 * @param kind its direction and its family
 * @param flags its options
 * @param entry whether a success has an entry
 * @param counter what counts it, if anything
 */
record Operation(OpFlags kind, OpFlags flags, @Nullable MemorySegment context, Entry entry, Counting counter) {
    /** When a success has an entry. */
    enum Entry {
        /** Unless the queue is selective and the flags lack {@code COMPLETION}. */
        AS_BOUND,
        NEVER
    }

    /** Which counter a transfer adds to. */
    sealed interface Counting {
        Counting AS_BOUND = new AsBound();

        /** The endpoint's for that direction. */
        record AsBound() implements Counting {}

        /** That of a piece of deferred work, and the endpoint's too only if the flags have {@code COMPLETION}. */
        record Deferred(@Nullable ReferenceCounter counter) implements Counting {}
    }

    private static final OpFlags DIRECTIONS =
            OpFlags.SEND.with(OpFlags.RECV, OpFlags.READ, OpFlags.WRITE, OpFlags.REMOTE_READ, OpFlags.REMOTE_WRITE);

    /** Set while a piece of deferred work makes its call. */
    static final ScopedValue<Counting> DEFERRED = ScopedValue.newInstance();

    static Operation of(OpFlags kind, OpFlags flags, @Nullable MemorySegment context) {
        boolean deferred = DEFERRED.isBound();
        return new Operation(
                kind,
                flags,
                context,
                deferred && !flags.has(OpFlags.COMPLETION) ? Entry.NEVER : Entry.AS_BOUND,
                deferred ? DEFERRED.get() : Counting.AS_BOUND);
    }

    /** One of the calls that inject. */
    static Operation injected(OpFlags kind, OpFlags flags) {
        return new Operation(kind, flags.with(OpFlags.INJECT), null, Entry.NEVER, Counting.AS_BOUND);
    }

    OpFlags direction() {
        return kind.within(DIRECTIONS);
    }

    boolean transmits() {
        return kind.within(OpFlags.RECV.with(OpFlags.REMOTE_READ, OpFlags.REMOTE_WRITE))
                .isEmpty();
    }

    boolean hasContext(@Nullable MemorySegment other) {
        return context != null && other != null && context.address() == other.address();
    }

    /** The start of its entry. */
    CqErrEntry.Builder report() {
        return CqErrEntry.builder().opContext(context).flags(kind).srcAddr(FabricApi.ADDR_NOTAVAIL);
    }
}
