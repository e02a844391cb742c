package dev.accord.internal.reference.xpu;

import dev.accord.internal.reference.ring.Ending;
import dev.accord.internal.reference.ring.Window;
import dev.accord.runtime.Value;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A provider's endpoint and its queue, as the proxy drives them. One thread calls at a time. */
public interface Carrier {
    /** Makes carriers for one provider's objects. */
    interface Source {
        /** The queue is bound for both directions, and has the longest format. */
        Carrier open(Value.Handle endpoint, Value.Handle queue);

        /** Reads one of a counter's two values. */
        LongSupplier counter(Value.Handle counter, boolean failures);
    }

    /** The region of a write or a read, if that is no more than a copy. No earlier transmission is under way. */
    default @Nullable Window window(Transfer transfer) {
        return null;
    }

    /** Posts a transfer, and gives the provider's error as a positive number, or 0. */
    int start(Transfer transfer, long context);

    /**
     * Drives progress, and takes one entry if there is any.
     *
     * @throws dev.accord.fabric.FabricException if the queue is of no more use
     */
    boolean poll(Ending into);
}
