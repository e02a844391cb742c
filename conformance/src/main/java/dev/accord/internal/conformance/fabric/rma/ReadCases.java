package dev.accord.internal.conformance.fabric.rma;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.fabric.rma.WriteCases.OFFSET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Accesses;
import dev.accord.internal.conformance.fabric.Call;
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
import java.util.Optional;

/** Reads that succeed. */
@Group("fabric/rma")
final class ReadCases {

    @Case(name = "read", ranks = 2)
    @Verifies(Rules.READ_DATA)
    void aReadFetchesFromItsAddress(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep Size size) {
        read(network, Call.of(form), size.bytes(network.node));
    }

    @Case(name = "read-empty", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.READ_EMPTY)
    void anEmptyReadCompletes(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form) {
        read(network, Call.of(form), 0);
    }

    @Case(name = "read-scatter", ranks = 2)
    @Verifies(Rules.READV_SCATTER)
    void aReadIsScatteredOverItsBuffers(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"vector", "message"}) Form form,
            @Sweep(names = {"inject", "above_eager", "rendezvous"}) Size size,
            @Sweep boolean gap) {
        read(network, Call.of(form).split(network.node.tx().iovLimit(), gap), size.bytes(network.node));
    }

    @Case(name = "read-gather", ranks = 2)
    @Verifies(Rules.READMSG_GATHER)
    void aReadIsGatheredFromItsStretches(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"inject", "above_eager", "rendezvous"}) Size size) {
        Stretches stretches = Stretches.of(network, size.bytes(network.node), OpFlags.REMOTE_READ);
        network.on(SOURCE, peer -> {
            Transfer read = new Accesses(peer).read(Call.with(OpFlags.NONE), stretches.list());
            read.complete();
            stretches.forEach((window, offset, length) -> assertThat(read.data().slice(offset, length), "the buffer")
                    .holds(window.initial().part(OFFSET, length)));
            read.data().assertGuarded();
        });
    }

    @Case(name = "read-context", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.READ_CONTEXT)
    void aReadCompletesWithItsContext(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "above_inject", "rendezvous"}) Size size) {
        fetched(network, form, size).ifPresent(it -> assertThat(it.complete()).carriesContextOf(it));
    }

    @Case(name = "read-flags", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.READ_FLAGS)
    void aReadCompletesAsARead(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        fetched(network, form, size).ifPresent(it -> assertThat(it.complete()).isOnly(OpFlags.READ, OpFlags.RMA));
    }

    @Case(name = "read-family", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.READ_FAMILY)
    void aReadCompletesAsAnAccess(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        fetched(network, form, size).ifPresent(it -> assertThat(it.complete()).hasFlags(OpFlags.RMA));
    }

    private static Optional<Transfer> fetched(Network network, Form form, Size size) {
        return network.world.setUp(() -> read(network, Call.of(form), size.bytes(network.node)));
    }

    /** Makes a read and checks both ends. The source gets its transfer. */
    private static Optional<Transfer> read(Network network, Call call, long size) {
        Window window = network.window(size + 2 * OFFSET, OpFlags.REMOTE_READ);
        Optional<Transfer> read =
                network.is(SOURCE) ? Optional.of(network.peer.read(call, size, window.at(OFFSET))) : Optional.empty();
        read.ifPresent(it -> it.completeWith(window.initial().part(OFFSET, size)));
        network.barrier();
        network.on(TARGET, _ -> window.local().assertUntouched("the region, after a read"));
        return read;
    }
}
