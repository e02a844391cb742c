package dev.accord.internal.conformance.fabric.tagged;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.TAGGED;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EARLY;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.util.List;

/** Looking for a message, reserving it, and throwing it away. */
@Group("fabric/tagged")
final class PeekCases {
    private static final long TAG = 0x1234;
    private static final Call SEND = Call.PLAIN.tagged(TAG);
    private static final OpFlags CLAIMING = OpFlags.PEEK.with(OpFlags.CLAIM);

    @Case(name = "peek-none", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.TRECVMSG_PEEK_NONE)
    void aPeekThatFindsNothingFailsAndIsGone(
            @Needs(TAGGED) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep boolean claims) {
        network.on(TARGET, peer -> {
            Transfer peek =
                    peer.receive(Call.with(claims ? CLAIMING : OpFlags.PEEK).tagged(TAG), 0);
            assertThat(peek.ending()).failedWith(Errno.ENOMSG).carriesContextOf(peek);
        });
        network.barrier();
        network.finish(
                network.post(
                        EARLY, () -> network.peer.send(SEND, network.payload(8)), () -> network.peer.receive(SEND, 8)),
                network.payload(8));
    }

    @Case(name = "peek", ranks = 2)
    @Verifies(Rules.TRECVMSG_PEEK)
    void aPeekDescribesAMessageAndLeavesIt(
            @Needs(TAGGED) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "above_eager", "rendezvous"}) Size size) {
        Payload message = network.payload(size);
        network.finish(
                network.post(EARLY, () -> network.peer.send(SEND, message), () -> {
                    Transfer peek = find(network, Call.with(OpFlags.PEEK).tagged(TAG & ~0xFF, 0xFF));
                    assertThat(peek.complete())
                            .carriesContextOf(peek)
                            .hasLength(network.node.prefix() + message.length())
                            .hasTag(TAG, network.node.tagBits());
                    return network.peer.receive(SEND, message.length());
                }),
                message);
    }

    @Case(name = "peek-number", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.TRECVMSG_PEEK_DATA)
    void aPeekShowsTheMessagesNumber(
            @Needs(TAGGED) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        long number = network.node.number();
        Payload message = network.payload(size);
        network.finish(
                network.post(EARLY, () -> network.peer.send(Call.of(Form.DATA).tagged(TAG), message), () -> {
                    assertThat(find(network, Call.with(OpFlags.PEEK).tagged(TAG))
                                    .complete())
                            .hasNumber(number);
                    return network.peer.receive(SEND, message.length());
                }),
                message);
    }

    @Case(name = "claim", ranks = 2)
    @Verifies(Rules.TRECVMSG_CLAIM)
    void aClaimedMessageGoesOnlyToItsClaimant(
            @Needs(TAGGED) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "above_eager", "rendezvous"}) Size size) {
        List<Payload> messages = network.payloads(size.bytes(network.node), 16);
        Transfer first = network.post(
                EARLY,
                () -> network.peer.send(SEND, messages.getFirst()),
                () -> find(network, Call.with(CLAIMING).tagged(TAG)));
        // The other receive is posted while the claimed message is the only one there.
        Transfer second = network.post(
                EXPECTED,
                () -> network.peer.send(SEND, messages.getLast()),
                () -> network.peer.receive(SEND, messages.getFirst().length() + 16));
        Transfer claim = network.is(TARGET)
                ? network.peer.receive(
                        Call.with(OpFlags.CLAIM).tagged(TAG).under(first.context()),
                        messages.getFirst().length())
                : first;
        network.finish(claim, messages.getFirst());
        network.finish(second, messages.getLast());
        network.on(
                TARGET,
                _ -> assertThat(claim.complete())
                        .hasLength(network.node.prefix() + messages.getFirst().length()));
    }

    @Case(name = "discard", ranks = 2)
    @Verifies(Rules.TRECVMSG_DISCARD)
    void aDiscardedMessageIsGone(
            @Needs(TAGGED) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep boolean claims,
            @Sweep(names = {"one", "above_eager", "rendezvous"}) Size size) {
        Transfer first = network.post(
                EARLY,
                () -> network.peer.send(SEND, network.payload(size)),
                () -> find(
                        network,
                        Call.with(claims ? CLAIMING : OpFlags.PEEK.with(OpFlags.DISCARD))
                                .tagged(TAG)));
        if (claims && network.is(TARGET)) {
            network.peer
                    .receive(
                            Call.with(OpFlags.CLAIM.with(OpFlags.DISCARD))
                                    .tagged(TAG)
                                    .under(first.context()),
                            0)
                    .complete();
        }
        first.complete();
        Payload next = network.world.payload("next", 16);
        network.finish(
                network.post(EXPECTED, () -> network.peer.send(SEND, next), () -> network.peer.receive(SEND, 16)),
                next);
    }

    /** Peeks until the message, which is on its way, has come. */
    private static Transfer find(Network network, Call peek) {
        Transfer attempt = network.peer.receive(peek, 0);
        for (long tries = World.PATIENCE.dividedBy(World.SETTLING);
                tries > 0 && attempt.ending().error().equals(Errno.ENOMSG);
                tries--) {
            network.world.settle();
            attempt = network.peer.receive(peek, 0);
        }
        attempt.complete();
        return attempt;
    }
}
