package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Errno;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.ObservedAssert;
import java.util.Optional;

/**
 * A transfer that was offered to the provider.
 *
 * @param posted what the call answered
 */
record Transfer(CompletionQueue queue, Observed posted, Guarded data, Buffer context) {
    /** The next completion in its direction, which must be a success. */
    Completion complete() {
        if (posted.bits() != 0) {
            ObservedAssert.assertThat(posted).is(Errno.SUCCESS.value());
        }
        Completion completion = queue.next();
        CompletionAssert.assertThat(completion).succeeded();
        return completion;
    }

    /** Waits a while for a transfer that may be refused, fail, or never be heard of again. */
    Optional<Completion> endSomehow() {
        return posted.bits() == 0 ? queue.nextIfAny() : Optional.empty();
    }

    /** As {@link #endSomehow}, in words. */
    String outcome() {
        return endSomehow()
                .map(it -> it.failed() ? "a completion with " + it.error() : "a successful completion")
                .orElse(posted.bits() == 0 ? "no completion within a second" : "a call that returned " + posted);
    }
}
