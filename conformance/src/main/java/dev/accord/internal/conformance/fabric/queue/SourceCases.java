package dev.accord.internal.conformance.fabric.queue;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.SOURCE_ADDRESS;
import static dev.accord.internal.conformance.fabric.Need.SOURCE_ERR;
import static dev.accord.internal.conformance.fabric.Need.STRANGER;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Caps;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Completion;
import dev.accord.internal.conformance.fabric.CompletionQueue;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Network.Arrival;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Condition;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.Optional;

/** Who sent a message. */
@Group("fabric/cq")
final class SourceCases {
    static boolean usual(EpType endpoint, Family family, Arrival arrival) {
        return family.suits(endpoint) && arrival.suits(endpoint);
    }

    @Case(name = "source", ranks = 3, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.CQ_READFROM_SOURCE)
    void eachMessageComesWithItsSender(
            @Needs(SOURCE_ADDRESS) Network network,
            @Sweep(
                            names = {"rdm", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"one", "segmented", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        Payload message = network.payload(size);
        for (int sender : List.of(2, SOURCE)) {
            List<Transfer> transfers = network.post(
                    arrival,
                    () -> network.is(sender) ? List.of(network.peer.send(message)) : List.of(),
                    () -> List.of(network.peer.receive(message.length())));
            transfers.forEach(it -> source(network, it, message)
                    .ifPresent(from -> assertThat(from).is(network.peer.address(sender))));
            network.barrier();
        }
    }

    @Case(name = "source-unknown", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.CQ_READFROM_UNKNOWN)
    void anUnknownSenderIsNotAvailable(
            @Needs({MSG, SOURCE_ADDRESS, STRANGER}) Network network,
            @Sweep(
                            names = {"rdm", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        if (network.node.info.caps().has(Caps.SOURCE_ERR)) {
            throw Ending.unsupported("the provider turns SOURCE_ERR on unasked");
        }
        fromStranger(network)
                .forEach(it -> source(network, it, network.payload(8))
                        .ifPresent(from -> assertThat(from).is(FabricApi.ADDR_NOTAVAIL)));
    }

    @Case(name = "source-unavailable", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.CQ_READFROM_UNAVAILABLE)
    void withoutSourceASenderIsRightOrNotAvailable(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        // The third rank is the second entry of the target's table, which an address that was left at zero is not.
        network.post(
                        EXPECTED,
                        () -> network.is(2) ? List.of(network.peer.send(network.payload(8))) : List.<Transfer>of(),
                        () -> List.of(network.peer.receive(8)))
                .forEach(it -> source(network, it, network.payload(8))
                        .filter(from -> from.bits() != network.peer.address(2))
                        .ifPresent(from -> assertThat(from).is(FabricApi.ADDR_NOTAVAIL)));
    }

    @Case(name = "source-error", ranks = 2, fresh = true, as = Placement.THREADS)
    @Verifies(Rules.CQ_READFROM_SOURCE_ERROR)
    void anUnknownSenderIsReportedWithItsAddress(
            @Needs({MSG, SOURCE_ERR, STRANGER}) Network network,
            @Sweep(
                            names = {"rdm", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        Transfer first = fromStranger(network).getFirst();
        network.on(SOURCE, _ -> first.complete());
        network.on(TARGET, peer -> {
            Completion entry = readFrom(network, first);
            assertThat(entry).failedWith(Errno.EADDRNOTAVAIL).carriesContextOf(first);
            first.data().assertHolds("the message", network.payload(8));
            Observed address = entry.field("err_data");
            assertThat(address).isNot(0);
            peer.meet(
                    SOURCE,
                    new Buffer(
                            network.world,
                            address.term(),
                            address.value()
                                    .asMemory()
                                    .reinterpret(network.names.get(SOURCE).size())));
        });
        source(network, network.message(network.payload(8), 8, EXPECTED), network.payload(8))
                .ifPresent(from -> assertThat(from).is(network.peer.address(SOURCE)));
    }

    private static List<Transfer> fromStranger(Network network) {
        return network.post(
                EXPECTED,
                () -> network.is(SOURCE) ? List.of(network.peer.send(network.payload(8))) : List.of(),
                () -> List.of(network.peer.receive(8)));
    }

    /** Completes a rank's transfer, and at the target gives the sender. */
    private static Optional<Observed> source(Network network, Transfer transfer, Payload message) {
        if (!network.is(TARGET)) {
            transfer.complete();
            return Optional.empty();
        }
        assertThat(readFrom(network, transfer)).succeeded().carriesContextOf(transfer);
        transfer.data().assertHolds("the message", message);
        return Optional.of(network.world.recorder().output("src_addr").element(0));
    }

    private static Completion readFrom(Network network, Transfer receive) {
        CompletionQueue queue = receive.unwatched().queue();
        Placed room = queue.room(1);
        network.world.await(
                "a completion",
                () -> network.world
                        .attempt(() -> queue.cq.cqReadfrom(room.buffer().memory(), 1))
                        .is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value()));
        return queue.taken(room);
    }
}
