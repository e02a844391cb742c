package dev.accord.internal.conformance.fabric.message;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.DELIVERY_COMPLETE;
import static dev.accord.internal.conformance.fabric.Need.DIRECTED_RECV;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.ORDER;
import static dev.accord.internal.conformance.fabric.Need.SHALLOW;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EARLY;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.fabric.message.OptionCases.times;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Caps;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Network.Arrival;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Payload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Several messages: their order, their peers, and queues that fill up. */
@Group("fabric/msg")
final class FlowCases {
    private static final int THIRD = 2;

    static boolean usual(EpType endpoint, Family family) {
        return family.suits(endpoint);
    }

    @Case(name = "once", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.SEND_ONCE)
    void aMessageDoesNotTakeTheNextOnesReceive(
            @Needs Network network,
            @Sweep(names = {"rdm", "msg"}) EpType endpoint,
            @Sweep(crossed = true) Family family,
            @Sweep Form form) {
        List<Payload> messages = network.payloads(8, 8);
        network.delivered(Call.of(form), messages.getFirst(), 8, EXPECTED);
        network.quiesce();
        network.checkDelivery(Call.PLAIN, messages.getLast(), EXPECTED);
    }

    @Case(name = "boundaries", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.SEND_BOUNDARIES)
    void eachMessageTakesOneReceive(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        Payload message = network.payload(40);
        List<Transfer> transfers = network.post(
                EXPECTED,
                () -> times(3, () -> network.peer.send(message)),
                () -> times(3, () -> network.peer.receive(1000)));
        transfers.forEach(it -> network.finish(it, message));
        network.on(
                TARGET,
                _ -> transfers.forEach(
                        it -> assertThat(it.complete()).hasLength(network.node.prefix() + message.length())));
    }

    @Case(name = "recv-order", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.RECV_ORDER)
    void theOldestReceiveIsTakenFirst(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        List<Transfer> receives = network.is(TARGET)
                ? Stream.of(Form.VECTOR, Form.PLAIN, Form.MESSAGE)
                        .map(it -> network.peer.receive(Call.of(it), 64))
                        .toList()
                : List.of();
        List<Payload> messages = network.payloads(64, 32, 48);
        for (int i = 0; i < messages.size(); i++) {
            network.barrier();
            network.finish(network.is(TARGET) ? receives.get(i) : network.peer.send(messages.get(i)), messages.get(i));
        }
    }

    @Case(name = "order", ranks = 2)
    @Verifies(Rules.SEND_ORDER)
    void messagesFillReceivesInOrder(
            @Needs(ORDER) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(crossed = true) Arrival arrival) {
        // A short message is the likeliest to overtake a long one, and an injected one to overtake the others.
        List<Payload> messages = network.payloads(300_000, 8, 40_000, 16, 5000, 24, 32);
        List<Form> forms =
                List.of(Form.PLAIN, Form.PLAIN, Form.VECTOR, Form.INJECT, Form.MESSAGE, Form.INJECT, Form.PLAIN);
        List<Transfer> transfers = network.post(
                arrival,
                () -> IntStream.range(0, messages.size())
                        .mapToObj(i -> network.peer.send(
                                Call.of(network.node.tx().injectSize() < 24 ? Form.PLAIN : forms.get(i)),
                                messages.get(i)))
                        .toList(),
                () -> times(
                        messages.size(),
                        () -> network.peer.receive(messages.getFirst().length())));
        IntStream.range(0, messages.size()).forEach(i -> network.finish(transfers.get(i), messages.get(i)));
    }

    @Case(name = "early", ranks = 2)
    @Verifies(Rules.SEND_EARLY)
    void messagesWaitForTheirReceives(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"one", "above_inject", "above_eager", "rendezvous"}) Size size) {
        Payload message = network.payload(size);
        network.post(
                        EARLY,
                        () -> times(6, () -> network.peer.send(message)),
                        () -> times(6, () -> network.peer.receive(message.length())))
                .forEach(it -> network.finish(it, message));
    }

    @Case(name = "both-ways", ranks = 2)
    @Verifies(Rules.SEND_BOTH_WAYS)
    void twoEndpointsSendToEachOtherAtOnce(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "above_eager", "large"}) Size size) {
        Payload own = network.world.payload("from " + network.world.rank(), size.bytes(network.node));
        List<Transfer> receives = times(2, () -> network.peer.receive(own.length()));
        network.barrier();
        times(2, () -> network.peer.send(own)).forEach(Transfer::complete);
        receives.forEach(
                it -> it.completeWith(network.world.payload("from " + (1 - network.world.rank()), own.length())));
    }

    @Case(name = "full-send", ranks = 2)
    @Verifies(Rules.SEND_FULL)
    void aFullTransmitQueueRefusesAndLosesNothing(
            @Needs({ORDER, SHALLOW, MSG}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "above_eager"}) Size size) {
        network.warmUp();
        IntFunction<Payload> message = i -> network.world.payload("message " + i, size.bytes(network.node));
        network.on(TARGET, peer -> peer.pause(true));
        network.barrier();
        List<Transfer> sends =
                network.is(SOURCE) ? network.peer.untilFull(i -> network.peer.send(message.apply(i))) : List.of();
        int accepted = network.count(SOURCE, sends::size);
        network.peer.pause(false);
        sends.forEach(Transfer::complete);
        network.on(
                TARGET,
                peer -> IntStream.range(0, accepted)
                        .forEach(i -> peer.receive(size.bytes(network.node)).completeWith(message.apply(i))));
        // Had the refused one been sent, it would take this one's place.
        network.finish(network.message(network.payload(1), size.bytes(network.node), EXPECTED), network.payload(1));
    }

    @Case(name = "full-recv", ranks = 2)
    @Verifies(Rules.RECV_FULL)
    void aFullReceiveQueueRefusesAndLosesNothing(
            @Needs({ORDER, SHALLOW}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        List<Transfer> receives =
                network.is(TARGET) ? network.peer.untilFull(_ -> network.peer.receive(32)) : List.of();
        int accepted = network.count(TARGET, receives::size);
        for (int i = 0; i < accepted; i++) {
            Payload message = network.world.payload("message " + i, 32);
            network.finish(network.is(TARGET) ? receives.get(i) : network.peer.send(message), message);
        }
        network.finish(network.message(network.payload(32), 32, EXPECTED), network.payload(32));
    }

    @Case(name = "destination", ranks = 3, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.SEND_DESTINATION)
    void aMessageGoesToThePeerItNames(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message", "inject"}) Form form) {
        IntFunction<Payload> message = rank -> network.world.payload("for " + rank, 8);
        Transfer receive = network.is(SOURCE) ? null : network.peer.receive(8);
        network.barrier();
        if (receive == null) {
            Stream.of(THIRD, TARGET)
                    .forEach(rank -> network.peer
                            .send(Call.of(form).naming(network.peer.address(rank)), message.apply(rank))
                            .finish());
        } else {
            receive.completeWith(message.apply(network.world.rank()));
        }
    }

    @Case(name = "connected-destination", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.SEND_DESTINATION)
    void aConnectedEndpointIgnoresAddresses(
            @Needs(MSG) Network network,
            @Sweep(names = {"msg"}) EpType endpoint,
            @Sweep(names = {"plain", "message", "inject"}) Form form) {
        Payload message = network.payload(8);
        network.finish(
                network.post(
                        EXPECTED,
                        () -> network.peer.send(Call.of(form).naming(12_345), message),
                        () -> network.peer.receive(Call.of(form).naming(54_321), 8)),
                message);
    }

    @Case(name = "directed", ranks = 3, as = Placement.THREADS, always = "family=untagged,form=vector")
    @Verifies(Rules.RECV_DIRECTED)
    void aDirectedReceiveTakesOnlyItsPeersMessage(
            @Needs(DIRECTED_RECV) Network network,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        IntFunction<Payload> message = rank -> network.world.payload("from " + rank, 7 + size.bytes(network.node));
        List<Integer> wanted = List.of(THIRD, SOURCE);
        Supplier<List<Transfer>> receive = () -> wanted.stream()
                .map(rank -> network.peer.receive(
                        Call.of(form).naming(network.peer.address(rank)),
                        message.apply(rank).length()))
                .toList();
        List<Transfer> transfers =
                new ArrayList<>(network.is(TARGET) && arrival == EXPECTED ? receive.get() : List.of());
        network.barrier();
        for (int sender : wanted.reversed()) {
            network.on(sender, peer -> transfers.add(peer.send(message.apply(sender))));
            network.barrier();
            network.world.settle(Network.MOMENT);
        }
        transfers.addAll(network.is(TARGET) && arrival == EARLY ? receive.get() : List.of());
        IntStream.range(0, transfers.size())
                .forEach(i -> network.finish(transfers.get(i), message.apply(wanted.get(i))));
    }

    @Case(name = "undirected", ranks = 3, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.RECV_UNDIRECTED)
    void theSourceIsIgnoredWithoutDirectedReceives(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        if (network.node.info.caps().has(Caps.DIRECTED_RECV)) {
            throw Ending.unsupported("the provider turns DIRECTED_RECV on unasked");
        }
        Transfer receive =
                network.is(TARGET) ? network.peer.receive(Call.PLAIN.naming(network.peer.address(THIRD)), 8) : null;
        network.barrier();
        network.on(SOURCE, peer -> peer.send(network.payload(8)).complete());
        network.on(TARGET, _ -> requireNonNull(receive).completeWith(network.payload(8)));
    }

    @Case(name = "unreachable", ranks = 2, fresh = true)
    @Verifies(Rules.SEND_UNREACHABLE)
    void aSendToAClosedEndpointDoesNotSucceed(@Needs({MSG, DELIVERY_COMPLETE}) Network network) {
        network.warmUp();
        network.on(TARGET, peer -> {
            peer.pause(true);
            peer.endpoint.close();
        });
        network.quiesce();
        network.on(SOURCE, peer -> {
            peer.retry(false);
            peer.send(network.payload(64))
                    .endSomehow()
                    .ifPresent(it -> assertThat(it).failed());
        });
    }
}
