package dev.accord.internal.conformance.fabric.queue;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Errno;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Completion;
import dev.accord.internal.conformance.fabric.CompletionQueue;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The ways in which a caller can make a receive fail. */
enum Failure {
    CANCELLATION,
    TRUNCATION;

    /** Posts a receive at the target that is bound to fail. Each rank gets what it posted, if anything. */
    Optional<Transfer> cause(Network network, Call receive) {
        if (this == TRUNCATION) {
            network.spoil();
            return Optional.of(network.post(
                            EXPECTED,
                            () -> network.peer.send(network.payload(64)),
                            () -> network.peer.receive(receive, 32)))
                    .filter(_ -> network.is(TARGET));
        }
        return network.is(TARGET)
                ? Optional.of(cancel(network, network.peer.receive(receive, 32).accepted()))
                : Optional.empty();
    }

    /** Waits for the failure, and leaves it in the queue. */
    void await(Network network, CompletionQueue queue) {
        network.world.poll(
                "the failure",
                World.PATIENCE.dividedBy(this == TRUNCATION ? 10 : 1),
                () -> queue.read().is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value()));
        Observed code = network.world.recorder().code();
        if (this == TRUNCATION && (code.bits() == 0 || code.bits() == Errno.EAGAIN.value())) {
            throw Ending.unsupported(
                    "the provider does not fail a truncated receive, which is how this case gets a failure");
        }
        assertThat(code).is(Errno.EAVAIL.value());
    }

    /** At the target, checks the entry of a receive that has failed. */
    void check(Network network, BiConsumer<Transfer, Completion> check) {
        cause(network, Call.PLAIN)
                .ifPresent(receive -> check.accept(receive, network.world.setUp(() -> {
                    await(network, receive.queue());
                    return receive.ending();
                })));
    }

    static Transfer cancel(Network network, Transfer transfer) {
        network.cancel(transfer.context());
        return transfer;
    }
}
