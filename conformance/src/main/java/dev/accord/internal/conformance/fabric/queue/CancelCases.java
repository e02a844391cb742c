package dev.accord.internal.conformance.fabric.queue;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Mode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.internal.results.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cancelled transfers. */
@Group("fabric/cq")
final class CancelCases {
    static boolean usual(EpType endpoint, Family family) {
        return family.suits(endpoint);
    }

    @Case(name = "cancel", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.CANCEL_ENTRY)
    void aCancelledReceiveFails(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message"}) Form form) {
        Failure.CANCELLATION.cause(network, Call.of(form)).ifPresent(receive -> {
            assertThat(receive.ending()).failedWith(Errno.ECANCELED);
            network.world.settle(Network.MOMENT);
            receive.queue().assertEmpty("fi_cq_read after the cancellation");
            network.peer.queue(OpFlags.SEND).assertEmpty("fi_cq_read on the transmit queue");
        });
    }

    @Case(name = "cancel-withdrawn", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.CANCEL_WITHDRAWN)
    void aCancelledReceiveTakesNoMessage(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep({0, 1, 2}) int cancelled) {
        List<Transfer> receives = new ArrayList<>(
                network.is(TARGET)
                        ? IntStream.range(0, 3)
                                .mapToObj(_ -> network.peer.receive(8))
                                .toList()
                        : List.of());
        Optional<Transfer> gone = network.is(TARGET)
                ? Optional.of(Failure.cancel(network, receives.remove(cancelled)))
                : Optional.empty();
        gone.ifPresent(it -> network.world.setUp(it::ending));
        network.on(TARGET, peer -> receives.add(peer.receive(8)));
        for (int i = 0; i < 3; i++) {
            Payload message = network.world.payload("message " + i, 8);
            network.barrier();
            network.finish(network.is(TARGET) ? receives.get(i) : network.peer.send(message), message);
        }
        gone.ifPresent(it -> it.data().assertUntouched("the buffer of the cancelled receive"));
    }

    @Case(name = "cancel-one", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.CANCEL_ONE)
    void oneOfTwoReceivesWithAContextIsCancelled(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        if (network.node.demands(Mode.CONTEXT) || network.node.demands(Mode.CONTEXT2)) {
            throw Ending.unsupported("under the provider's mode, two transfers cannot have one context");
        }
        network.on(TARGET, peer -> {
            Transfer first = peer.receive(8).unwatched();
            peer.receive(Call.PLAIN.under(first.context()), 8).unwatched();
            for (int i = 0; i < 2; i++) {
                network.cancel(first.context());
                assertThat(first.queue().next()).failedWith(Errno.ECANCELED);
                network.world.settle(Network.MOMENT);
                first.queue().assertEmpty("fi_cq_read after one cancellation");
            }
        });
    }

    @Case(name = "cancel-late", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CANCEL_LATE)
    void aCompletedTransferIsNotCancelled(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        Transfer transfer = network.delivered(Call.PLAIN, network.payload(8), 8, EXPECTED);
        network.world.attempt(
                () -> network.peer.endpoint.cancel(transfer.context().memory()));
        network.quiesce();
        transfer.queue().assertEmpty("fi_cq_read after cancelling what had completed");
    }

    @Case(name = "cancel-unknown", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.CANCEL_UNKNOWN)
    void whatCancellingNothingGives(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        Buffer context = network.world.allocate("context", 64);
        throw Ending.observed("an unknown context gave "
                + network.world.attempt(() -> network.peer.endpoint.cancel(context.memory())));
    }
}
