package dev.accord.internal.conformance.fabric.message;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Completion;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Network.Arrival;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.internal.results.Payload;

/** Messages that are longer than their receives. The sender's fate is open, so only the target is judged. */
@Group("fabric/msg")
final class TruncationCases {
    static boolean usual(EpType endpoint, Family family, Arrival arrival) {
        return arrival.suits(endpoint) && family.suits(endpoint);
    }

    @Case(name = "truncation", ranks = 2, where = "usual")
    @Verifies(Rules.RECV_OLEN)
    @Observes(Questions.RECV_SILENT_TRUNCATION)
    void truncationReportsTheBytesThatDidNotFit(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep({64, 100_000, 300_000}) int size,
            @Sweep Arrival arrival) {
        Payload message = network.payloads(size).getFirst();
        Transfer transfer = network.message(message, room(message), arrival);
        network.on(TARGET, _ -> {
            Completion completion =
                    transfer.endSomehow().orElseThrow(() -> Ending.observed("the receive did not complete"));
            if (!completion.error().equals(Errno.ETRUNC)) {
                throw Ending.observed("the receive completed with " + completion.error());
            }
            assertThat(completion).hasOverflow(message.length() - room(message));
        });
    }

    @Case(name = "truncated-length", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.CQ_READERR_TRUNCATED_LEN)
    void whatLengthATruncatedReceiveReports(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        Transfer transfer = network.message(network.payload(96), 64, EXPECTED);
        network.on(TARGET, _ -> {
            throw Ending.observed("96 bytes into 64 gave "
                    + transfer.endSomehow()
                            .map(it -> it.error() + " and len " + it.field("len"))
                            .orElse("no completion"));
        });
    }

    @Case(name = "bounds", ranks = 2, where = "usual")
    @Verifies(Rules.RECV_BOUNDS)
    void aLongMessageStaysInsideItsBuffers(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector"}) Form form,
            @Sweep({65, 20_000, 300_000}) int size,
            @Sweep Arrival arrival) {
        Payload message = network.payloads(size).getFirst();
        Transfer transfer = network.message(
                Call.of(form), message, message.length() - Math.max(1, message.length() / 100), arrival);
        network.on(TARGET, _ -> {
            var _ = transfer.endSomehow();
            transfer.data().assertGuarded();
        });
    }

    @Case(name = "truncated", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.RECV_TRUNCATED)
    void aTruncationThatSucceedsKeepsTheStart(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep({64, 100_000}) int size,
            @Sweep Arrival arrival) {
        Payload message = network.payloads(size).getFirst();
        Transfer transfer = network.message(message, room(message), arrival);
        network.on(
                TARGET,
                _ -> transfer.endSomehow().filter(it -> !it.failed()).ifPresent(it -> {
                    assertThat(it).hasLength(network.node.prefix() + room(message));
                    transfer.data().assertHolds("the part that fitted", message.part(0, room(message)));
                }));
    }

    @Case(name = "after-truncation", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.RECV_SURVIVES)
    void anUnconnectedEndpointOutlivesATruncation(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep({64, 100_000}) int size,
            @Sweep Arrival arrival) {
        Payload message = network.payloads(size).getFirst();
        var _ = network.message(message, room(message), arrival).endSomehow();
        network.quiesce();
        network.finish(network.message(network.payload(48), 48, EXPECTED), network.payload(48));
    }

    /** A long message does not split evenly, so that the part that fitted cannot pass for the part that did not. */
    private static long room(Payload message) {
        return message.length() <= 64 ? 24 : 1000;
    }
}
