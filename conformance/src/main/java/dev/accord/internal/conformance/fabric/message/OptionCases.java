package dev.accord.internal.conformance.fabric.message;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.DELIVERY_COMPLETE;
import static dev.accord.internal.conformance.fabric.Need.FENCE;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EARLY;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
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
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What the calls that inject, and the flags of a send, promise. */
@Group("fabric/msg")
final class OptionCases {
    static boolean usual(EpType endpoint, Family family) {
        return family.suits(endpoint);
    }

    @Case(name = "inject", ranks = 2, where = "usual")
    @Verifies(Rules.INJECT_REUSABLE)
    void anInjectedBufferIsFreeAtOnce(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"inject", "inject_data"}) Form form,
            @Sweep(names = {"one", "inject"}) Size size) {
        burst(network, Call.of(form), network.payload(size));
    }

    @Case(name = "inject-flag", ranks = 2, where = "usual")
    @Verifies(Rules.SENDMSG_INJECT)
    void aBufferSentWithInjectIsFreeAtOnce(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"one", "inject"}) Size size,
            @Sweep boolean split) {
        burst(network, Call.with(OpFlags.INJECT).split(split ? 0 : 1, false), network.payload(size));
    }

    @Case(name = "inject-context", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.SENDMSG_INJECT)
    void aSendWithInjectCompletesWithItsContext(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        Payload message = network.payload(8);
        Transfer transfer = network.finish(network.message(Call.with(OpFlags.INJECT), message, 8, EXPECTED), message);
        assertThat(transfer.complete()).carriesContextOf(transfer);
    }

    @Case(name = "empty-delivery", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.SEND_EMPTY)
    void anEmptyMessageCanBeDelivered(
            @Needs(DELIVERY_COMPLETE) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        network.finish(network.message(network.payload(0), 16, EXPECTED), network.payload(0));
    }

    /** Several in a row, since a provider may keep a buffer only when it is busy. */
    private static void burst(Network network, Call call, Payload message) {
        network.post(
                        EXPECTED,
                        () -> times(8, () -> network.peer.send(call, message)),
                        () -> times(8, () -> network.peer.receive(message.length())))
                .forEach(it -> network.finish(it, message));
    }

    static List<Transfer> times(int count, Supplier<Transfer> post) {
        return IntStream.range(0, count).mapToObj(_ -> post.get()).toList();
    }

    @Case(name = "inject-silent", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.INJECT_SILENT)
    void anInjectedMessageHasNoEntry(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"inject", "inject_data"}) Form form,
            @Sweep(names = {"one", "inject"}) Size size) {
        network.delivered(Call.of(form), network.payload(size), size.bytes(network.node), EXPECTED);
        network.quiesce();
        network.on(SOURCE, peer -> peer.queue(OpFlags.SEND).assertEmpty("fi_cq_read after an inject"));
    }

    @Case(name = "inject-oversize", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.INJECT_OVERSIZE)
    void whatTooLongAnInjectGives(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        network.warmUp();
        network.spoil();
        network.on(SOURCE, peer -> {
            Buffer message = network.world.allocate(
                    "message", network.node.prefix() + network.node.tx().injectSize() + 1);
            throw Ending.observed("one byte over inject_size gave "
                    + network.world.attempt(
                            () -> peer.endpoint.inject(message.memory(), message.size(), peer.other())));
        });
    }

    @Case(name = "more", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.SENDMSG_MORE)
    void messagesHeldBackAreSentWithTheLast(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"one", "above_eager"}) Size size) {
        Payload message = network.payload(size);
        network.warmUp();
        network.post(
                        EXPECTED,
                        () -> IntStream.range(0, 4)
                                .mapToObj(
                                        i -> network.peer.send(Call.with(i < 3 ? OpFlags.MORE : OpFlags.NONE), message))
                                .toList(),
                        () -> times(4, () -> network.peer.receive(message.length())))
                .forEach(it -> network.finish(it, message));
    }

    @Case(name = "reusable", ranks = 2)
    @Verifies(Rules.SEND_REUSABLE)
    void aBufferIsFreeOnceItsSendCompletes(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"inject_complete", "transmit_complete", "delivery_complete"}) OpFlags level,
            @Sweep(names = {"one", "above_inject", "segmented", "rendezvous"}) Size size) {
        Payload message = network.payload(size);
        Transfer transfer = network.post(
                EARLY,
                () -> {
                    Transfer send = network.peer.send(Call.with(level), message);
                    if (send.endsSoon()) {
                        send.data().reuse();
                    }
                    return send;
                },
                () -> network.peer.receive(message.length()));
        network.finish(transfer, message);
        network.on(SOURCE, _ -> transfer.data().reuse());
    }

    @Case(name = "delivery", ranks = 2)
    @Verifies(Rules.SENDMSG_DELIVERY)
    void aDeliveredMessageIsInItsBuffer(
            @Needs(DELIVERY_COMPLETE) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "message"}) Form form,
            @Sweep(names = {"one", "above_inject", "segmented", "rendezvous"}) Size size) {
        Payload message = network.payload(size);
        network.warmUp();
        Call call = form == Form.MESSAGE ? Call.with(OpFlags.DELIVERY_COMPLETE) : Call.PLAIN;
        Transfer transfer = network.post(EXPECTED, () -> network.peer.send(call, message), () -> {
            // A target that makes no progress cannot catch up between the completion and the check.
            network.peer.pause(true);
            return network.peer.receive(message.length());
        });
        if (network.tell(SOURCE, transfer::endsSoon) && network.is(TARGET)) {
            transfer.data().assertHolds("the receive buffer, once the send had completed", message);
        }
        network.peer.pause(false);
        network.finish(transfer, message);
    }

    @Case(name = "fence", ranks = 2)
    @Verifies(Rules.SENDMSG_FENCE)
    void aFencedMessageFollowsEarlierWrites(
            @Needs({MSG, RMA, FENCE}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"page", "large"}) Size size) {
        Payload written = network.payload(size);
        Window window = network.window(written.length(), OpFlags.REMOTE_WRITE);
        List<Transfer> transfers = network.post(
                EXPECTED,
                () -> List.of(
                        network.peer.write(written, window.at(0)),
                        network.peer.send(
                                Call.with(OpFlags.FENCE.with(OpFlags.DELIVERY_COMPLETE)), network.payload(8))),
                () -> List.of(network.peer.receive(8)));
        transfers.forEach(it -> network.finish(it, network.payload(8)));
        network.on(TARGET, _ -> window.assertHolds("the region, once the fenced message had come", 0, written));
    }
}
