package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Errno;
import dev.accord.internal.conformance.record.Observed;

/**
 * An entry of a completion queue.
 *
 * @param entry a {@code CqErrEntry} if the transfer failed, otherwise a {@code CqEntry}
 */
record Completion(Observed entry, boolean failed) {
    /** Whichever sign the provider gave it, since that has a rule of its own. */
    Errno error() {
        return failed ? new Errno(Math.abs(entry.field("err").bits())) : Errno.SUCCESS;
    }
}
