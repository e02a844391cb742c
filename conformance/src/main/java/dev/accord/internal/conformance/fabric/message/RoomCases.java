package dev.accord.internal.conformance.fabric.message;

import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.SHALLOW;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;

import dev.accord.fabric.EpType;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Node;
import dev.accord.internal.conformance.fabric.Peer;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The deprecated calls that tell how much room a queue has left. */
@Group("fabric/msg")
@SuppressWarnings("deprecation")
final class RoomCases {

    @Case(name = "room-to-receive", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.RX_SIZE_LEFT_BOUND)
    void asManyReceivesAreAcceptedAsWerePromised(
            @Needs({MSG, SHALLOW}) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        network.on(TARGET, peer -> fill(network, peer.endpoint::rxSizeLeft, () -> peer.receive(8)));
    }

    @Case(name = "room-to-send", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.TX_SIZE_LEFT_BOUND)
    void asManySendsAreAcceptedAsWerePromised(
            @Needs({MSG, SHALLOW}) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        network.warmUp();
        network.on(SOURCE, peer -> fill(network, peer.endpoint::txSizeLeft, () -> peer.send(network.payload(8))));
    }

    private static void fill(Network network, Supplier<Long> room, Supplier<Transfer> post) {
        long promised = Node.unlessUnsupported("call that tells the room in a queue", room);
        network.spoil();
        network.peer.retry(false);
        LongStream.range(0, Math.min(promised, Peer.FLOOD))
                .forEach(_ -> post.get().accepted());
    }
}
