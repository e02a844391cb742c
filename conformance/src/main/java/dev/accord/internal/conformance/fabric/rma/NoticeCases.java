package dev.accord.internal.conformance.fabric.rma;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Need.VERSION_2;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.fabric.rma.WriteCases.OFFSET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.Mode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Completion;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Payload;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes that give their target an entry. */
@Group("fabric/rma")
final class NoticeCases {
    static boolean possible(Form form, Size size) {
        return size.suits(form);
    }

    @Case(name = "notice", ranks = 2, where = "possible")
    @Verifies(Rules.WRITEDATA_ENTRY)
    void theTargetIsToldOnceTheDataIsThere(
            @Needs({MSG, RMA}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"message", "data", "inject_data"}) Form form,
            @Sweep(names = {"one", "inject", "above_inject", "segmented", "large"}) Size size) {
        notice(network, form, size, entry -> assertThat(entry).hasNumber(network.node.number()));
        network.quiesce();
        Stream.of(OpFlags.SEND, OpFlags.RECV)
                .forEach(it -> network.peer.queue(it).assertEmpty("a second fi_cq_read"));
    }

    @Case(name = "notice-flags", ranks = 2, where = "possible", as = Placement.THREADS)
    @Verifies(Rules.WRITEDATA_FLAGS)
    void theEntryIsThatOfARemoteWrite(
            @Needs({MSG, RMA}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"message", "data", "inject_data"}) Form form,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        notice(network, form, size, entry -> assertThat(entry).isOnly(OpFlags.REMOTE_WRITE, OpFlags.RMA));
    }

    @Case(name = "notice-length", ranks = 2, where = "possible", as = Placement.THREADS)
    @Verifies(Rules.WRITEDATA_LEN)
    void theEntryHasTheLengthOfTheWrite(
            @Needs({MSG, RMA, VERSION_2}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"message", "data", "inject_data"}) Form form,
            @Sweep(names = {"inject", "rendezvous"}) Size size) {
        notice(network, form, size, entry -> assertThat(entry).hasLength(size.bytes(network.node)));
    }

    @Case(name = "notice-context", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.WRITEDATA_CONTEXT)
    void theEntryTakesNoReceive(
            @Needs({MSG, RMA}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        boolean consumes = network.node.demands(Mode.RX_CQ_DATA);
        Transfer receive = network.is(TARGET) && !consumes ? network.peer.receive(8) : null;
        notice(network, Form.DATA, size, entry -> {
            if (consumes) {
                assertThat(entry.field("op_context")).isNot(0);
            } else {
                assertThat(entry.field("op_context")).is(0);
            }
        });
        network.barrier();
        network.finish(
                receive != null
                        ? receive
                        : network.is(TARGET) ? network.peer.receive(8) : network.peer.send(network.payload(8)),
                network.payload(8));
    }

    private static void notice(Network network, Form form, Size size, Consumer<Completion> check) {
        network.node.number();
        Payload data = network.payload(size);
        if (network.is(TARGET) && network.node.demands(Mode.RX_CQ_DATA)) {
            network.peer.receive(0).unwatched();
        }
        Window window = network.window(data.length() + 2 * OFFSET, OpFlags.REMOTE_WRITE);
        network.on(
                SOURCE,
                peer -> peer.write(
                                form == Form.MESSAGE ? Call.with(OpFlags.REMOTE_CQ_DATA) : Call.of(form),
                                data,
                                window.at(OFFSET))
                        .finish());
        network.on(TARGET, peer -> {
            Completion entry = peer.queue(OpFlags.RECV).next();
            assertThat(entry).succeeded();
            window.assertHolds("the region, once its entry had come", OFFSET, data);
            window.local().assertUntouchedOutside(OFFSET, data.length());
            check.accept(entry);
        });
    }
}
