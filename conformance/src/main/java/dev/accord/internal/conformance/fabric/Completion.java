package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.record.Observed;

/**
 * An entry of a completion queue.
 *
 * @param entry a {@code CqErrEntry} if the transfer failed, otherwise the struct of the queue's format
 */
public record Completion(Observed entry, boolean failed) {
    /** Whichever sign the provider gave it, since that has a rule of its own. */
    public Errno error() {
        return failed ? new Errno(Math.abs(entry.field("err").bits())) : Errno.SUCCESS;
    }

    public Observed field(String name) {
        return entry.field(name);
    }

    public boolean has(OpFlags flags) {
        return new OpFlags(field("flags").bits()).has(flags);
    }
}
