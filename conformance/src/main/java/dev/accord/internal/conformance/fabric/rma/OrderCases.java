package dev.accord.internal.conformance.fabric.rma;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.FENCE;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Order;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Payload;
import java.util.List;

/** Two accesses to one place. The first is long and the second short, at its end, where it is likeliest to overtake. */
@Group("fabric/rma")
final class OrderCases {
    private static final long SHORT = 8;
    private static final OpFlags BOTH = OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE);

    @Case(name = "write-after-write", ranks = 2)
    @Verifies(Rules.WRITE_AFTER_WRITE)
    void theLaterWriteStays(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"waw", "rma_waw"}) Order order,
            @Sweep(names = {"plain", "inject"}) Form form,
            @Sweep(names = {"page", "rendezvous"}) Size size) {
        writeAfterWrite(
                network, Call.of(form), network.ordered(size, network.node.ep().maxOrderWawSize()));
    }

    @Case(name = "write-fence", ranks = 2)
    @Verifies(Rules.WRITEMSG_FENCE)
    void aFencedWriteStays(
            @Needs({RMA, FENCE}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"page", "large"}) Size size) {
        writeAfterWrite(network, Call.with(OpFlags.FENCE), size.bytes(network.node));
    }

    @Case(name = "read-after-write", ranks = 2)
    @Verifies(Rules.READ_AFTER_WRITE)
    void aReadSeesAnEarlierWrite(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"raw", "rma_raw"}) Order order,
            @Sweep(names = {"page", "rendezvous"}) Size size) {
        readAfterWrite(
                network, Call.PLAIN, network.ordered(size, network.node.ep().maxOrderRawSize()));
    }

    @Case(name = "read-fence", ranks = 2)
    @Verifies(Rules.READMSG_FENCE)
    void aFencedReadSeesAnEarlierWrite(
            @Needs({RMA, FENCE}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"page", "large"}) Size size) {
        readAfterWrite(network, Call.with(OpFlags.FENCE), size.bytes(network.node));
    }

    @Case(name = "write-after-read", ranks = 2)
    @Verifies(Rules.WRITE_AFTER_READ)
    void aReadDoesNotSeeALaterWrite(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"war", "rma_war"}) Order order,
            @Sweep(names = {"page", "large"}) Size size) {
        long length = network.ordered(size, network.node.ep().maxOrderWarSize());
        Window window = network.window(length, BOTH);
        network.on(SOURCE, peer -> {
            Transfer read = peer.read(length, window.at(0));
            peer.write(network.payload(SHORT), window.at(length - SHORT)).complete();
            read.completeWith(window.initial());
        });
        network.on(TARGET, _ -> window.assertGets(length - SHORT, network.payload(SHORT)));
    }

    @Case(name = "send-after-write", ranks = 2)
    @Verifies(Rules.WRITE_BEFORE_SEND)
    void aMessageFollowsAnEarlierWrite(
            @Needs({MSG, RMA}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"saw"}) Order order,
            @Sweep(names = {"plain", "inject"}) Form form,
            @Sweep(names = {"page", "large"}) Size size) {
        Payload written = network.payload(size);
        Window window = network.window(written.length(), OpFlags.REMOTE_WRITE);
        network.post(
                        EXPECTED,
                        () -> List.of(
                                network.peer.write(written, window.at(0)),
                                network.peer.send(Call.of(form), network.payload(SHORT))),
                        () -> List.of(network.peer.receive(SHORT)))
                .forEach(it -> network.finish(it, network.payload(SHORT)));
        network.on(TARGET, _ -> window.assertHolds("the region, once the later message had come", 0, written));
    }

    private static void writeAfterWrite(Network network, Call second, long length) {
        List<Payload> data = network.payloads(length, SHORT);
        Window window = network.window(length, BOTH);
        network.on(
                SOURCE,
                peer -> List.of(
                                peer.write(data.getFirst(), window.at(0)),
                                peer.write(second, data.getLast(), window.at(length - SHORT)))
                        .forEach(Transfer::finish));
        network.barrier();
        network.on(TARGET, _ -> {
            assertThat(window.local().body, "the first write")
                    .comesToHold(data.getFirst().part(0, length - SHORT));
            assertThat(window.local().body.slice(length - SHORT, SHORT), "where both wrote")
                    .comesToHold(data.getLast());
        });
    }

    private static void readAfterWrite(Network network, Call second, long length) {
        Payload data = network.payload(length);
        Window window = network.window(length, BOTH);
        network.on(SOURCE, peer -> {
            Transfer write = peer.write(data, window.at(0));
            peer.read(second, SHORT, window.at(length - SHORT)).completeWith(data.part(length - SHORT, SHORT));
            write.complete();
        });
    }
}
