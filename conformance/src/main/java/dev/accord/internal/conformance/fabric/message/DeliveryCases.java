package dev.accord.internal.conformance.fabric.message;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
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
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Payload;

/** One message, and what each end is told of it. */
@Group("fabric/msg")
final class DeliveryCases {
    static boolean possible(EpType endpoint, Form form, Size size, Arrival arrival) {
        boolean sameAsLargest =
                endpoint.equals(EpType.DGRAM) && size.compareTo(Size.ABOVE_INJECT) > 0 && size != Size.LARGE;
        return size.suits(form) && arrival.suits(endpoint) && !sameAsLargest;
    }

    static boolean usual(EpType endpoint, Family family, Arrival arrival) {
        return arrival.suits(endpoint) && family.suits(endpoint);
    }

    @Case(name = "data", ranks = 2, where = "possible")
    @Verifies(Rules.SEND_DATA)
    void theReceiverGetsWhatWasSent(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Form form,
            @Sweep Size size,
            @Sweep(crossed = true) Arrival arrival) {
        network.checkDelivery(Call.of(form), network.payload(size), arrival);
    }

    @Case(name = "empty", ranks = 2, where = "usual")
    @Verifies(Rules.SEND_EMPTY)
    void anEmptyMessageTakesAReceive(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep Form form,
            @Sweep Arrival arrival) {
        Transfer transfer =
                network.finish(network.message(Call.of(form), network.payload(0), 16, arrival), network.payload(0));
        network.on(TARGET, _ -> {
            assertThat(transfer.complete()).hasLength(network.node.prefix());
        });
    }

    @Case(name = "send-context", ranks = 2, where = "usual")
    @Verifies(Rules.SEND_CONTEXT)
    void aSendCompletesWithItsContext(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message", "data"}) Form form,
            @Sweep(names = {"one", "above_inject", "segmented", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        Transfer transfer = deliver(network, form, size, arrival);
        network.on(SOURCE, _ -> assertThat(transfer.complete()).carriesContextOf(transfer));
    }

    @Case(name = "send-flags", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.SEND_FLAGS)
    void aSendCompletesAsASend(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message", "data"}) Form form,
            @Sweep(names = {"one", "segmented", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        Transfer transfer = deliver(network, form, size, arrival);
        network.on(SOURCE, _ -> assertThat(transfer.complete()).isOnly(OpFlags.SEND, family.flag()));
    }

    @Case(name = "send-family", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.SEND_FAMILY)
    void aSendCompletesWithItsFamily(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message", "data"}) Form form,
            @Sweep(names = {"one", "segmented", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        Transfer transfer = deliver(network, form, size, arrival);
        network.on(SOURCE, _ -> assertThat(transfer.complete()).hasFlags(family.flag()));
    }

    @Case(name = "recv-context", ranks = 2, where = "usual")
    @Verifies(Rules.RECV_CONTEXT)
    void aReceiveCompletesWithItsContext(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "above_inject", "segmented", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        Transfer transfer = deliver(network, form, size, arrival);
        network.on(TARGET, _ -> assertThat(transfer.complete()).carriesContextOf(transfer));
    }

    @Case(name = "recv-flags", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.RECV_FLAGS)
    void aReceiveCompletesAsAReceive(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "segmented", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        Transfer transfer = deliver(network, form, size, arrival);
        network.on(TARGET, _ -> assertThat(transfer.complete()).isOnly(OpFlags.RECV, family.flag()));
    }

    @Case(name = "recv-family", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.RECV_FAMILY)
    void aReceiveCompletesWithItsFamily(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "segmented", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        Transfer transfer = deliver(network, form, size, arrival);
        network.on(TARGET, _ -> assertThat(transfer.complete()).hasFlags(family.flag()));
    }

    @Case(name = "length", ranks = 2, where = "usual")
    @Verifies(Rules.RECV_LEN)
    void aReceiveReportsTheLengthOfTheMessage(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(crossed = true) Family family,
            @Sweep(names = {"plain", "vector"}) Form form,
            @Sweep(names = {"one", "above_inject", "above_eager", "segmented", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        Transfer transfer = deliver(network, form, size, arrival);
        network.on(
                TARGET,
                _ -> assertThat(transfer.complete()).hasLength(network.node.prefix() + size.bytes(network.node)));
    }

    static boolean numbered(EpType endpoint, Family family, Form form, Size size, Arrival arrival) {
        return usual(endpoint, family, arrival) && size.suits(form);
    }

    @Case(name = "number", ranks = 2, where = "numbered")
    @Verifies(Rules.SENDDATA_DATA)
    void theReceiverGetsTheNumber(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(crossed = true) Family family,
            @Sweep(names = {"message", "data", "inject_data"}) Form form,
            @Sweep(names = {"one", "inject", "above_eager", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        long number = network.node.number();
        Payload message = network.payload(size);
        Transfer transfer = network.delivered(
                form == Form.MESSAGE ? Call.with(OpFlags.REMOTE_CQ_DATA) : Call.of(form),
                message,
                message.length(),
                arrival);
        network.on(TARGET, _ -> assertThat(transfer.complete()).hasNumber(number));
    }

    @Case(name = "no-number", ranks = 2, where = "numbered", as = Placement.THREADS)
    @Verifies(Rules.SENDDATA_ONLY)
    void aPlainMessageHasNoNumber(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"plain", "vector", "message", "inject"}) Form form,
            @Sweep(names = {"one", "rendezvous"}) Size size,
            @Sweep Arrival arrival) {
        // What a message with a number leaves behind is the likeliest to leak into the next.
        if (requireNonNull(network.node.info.domainAttr()).cqDataSize() > 0) {
            deliver(network, Form.DATA, size, arrival);
        }
        Transfer transfer = deliver(network, form, size, arrival);
        network.on(TARGET, _ -> assertThat(transfer.complete()).lacksFlags(OpFlags.REMOTE_CQ_DATA));
    }

    @Case(name = "gather", ranks = 2, where = "usual")
    @Verifies(Rules.SENDV_GATHER)
    void aMessageIsGatheredFromItsBuffers(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"vector", "message"}) Form form,
            @Sweep(names = {"inject", "above_eager", "segmented", "rendezvous"}) Size size,
            @Sweep boolean gap,
            @Sweep Arrival arrival) {
        Payload message = network.payload(size);
        Call call = Call.of(form).split(network.node.tx().iovLimit(), gap);
        network.finish(
                network.post(
                        arrival, () -> network.peer.send(call, message), () -> network.peer.receive(message.length())),
                message);
    }

    @Case(name = "scatter", ranks = 2, where = "usual")
    @Verifies(Rules.RECVV_SCATTER)
    void aMessageIsScatteredOverItsBuffers(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep(names = {"vector", "message"}) Form form,
            @Sweep(names = {"inject", "above_eager", "segmented", "rendezvous"}) Size size,
            @Sweep boolean gap,
            @Sweep Arrival arrival) {
        Payload message = network.payload(size);
        Call call = Call.of(form).split(network.node.rx().iovLimit(), gap);
        network.finish(
                network.post(
                        arrival,
                        () -> network.peer.send(message),
                        () -> network.peer.receive(call, message.length() + 9)),
                message);
    }

    /** The receive has room to spare. */
    private static Transfer deliver(Network network, Form form, Size size, Arrival arrival) {
        Payload message = network.payload(size);
        return network.delivered(Call.of(form), message, message.length() + 100, arrival);
    }
}
