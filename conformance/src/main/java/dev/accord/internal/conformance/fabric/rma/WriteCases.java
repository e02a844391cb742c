package dev.accord.internal.conformance.fabric.rma;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.DELIVERY_COMPLETE;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Need.SHALLOW;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Accesses;
import dev.accord.internal.conformance.fabric.Action;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Peer;
import dev.accord.internal.conformance.fabric.Setup;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Writes that succeed. */
@Group("fabric/rma")
final class WriteCases {
    /** Odd, so that nothing is aligned by luck. */
    static final long OFFSET = 37;

    static boolean possible(Form form, Size size) {
        return size.suits(form);
    }

    @Case(name = "write", ranks = 2, where = "possible")
    @Verifies(Rules.WRITE_DATA)
    void aWriteLandsAtItsAddress(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message", "inject"}) Form form,
            @Sweep Size size) {
        write(network, Call.of(form), network.payload(size));
    }

    @Case(name = "write-empty", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.WRITE_EMPTY)
    void anEmptyWriteCompletes(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form) {
        write(network, Call.of(form), network.payload(0));
    }

    @Case(name = "write-gather", ranks = 2)
    @Verifies(Rules.WRITEV_GATHER)
    void aWriteIsGatheredFromItsBuffers(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"vector", "message"}) Form form,
            @Sweep(names = {"inject", "above_eager", "rendezvous"}) Size size,
            @Sweep boolean gap) {
        write(network, Call.of(form).split(network.node.tx().iovLimit(), gap), network.payload(size));
    }

    @Case(name = "write-inject", ranks = 2)
    @Verifies(Rules.INJECT_WRITE_REUSABLE)
    void anInjectedBufferIsFreeAtOnce(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "inject"}) Size size) {
        burst(network, Call.of(Form.INJECT), size);
    }

    @Case(name = "write-inject-flag", ranks = 2)
    @Verifies(Rules.WRITEMSG_INJECT)
    void aBufferWrittenWithInjectIsFreeAtOnce(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "inject"}) Size size,
            @Sweep boolean split) {
        burst(network, Call.with(OpFlags.INJECT).split(split ? 0 : 1, false), size);
    }

    @Case(name = "write-inject-silent", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.INJECT_WRITE_SILENT)
    void anInjectedWriteHasNoEntry(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "inject"}) Size size) {
        network.world.setUp(() -> write(network, Call.of(Form.INJECT), network.payload(size)));
        network.quiesce();
        network.peer.queue(OpFlags.SEND).assertEmpty("fi_cq_read after an inject");
    }

    @Case(name = "write-context", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.WRITE_CONTEXT)
    void aWriteCompletesWithItsContext(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "above_inject", "rendezvous"}) Size size) {
        written(network, form, size).ifPresent(it -> assertThat(it.complete()).carriesContextOf(it));
    }

    @Case(name = "write-flags", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.WRITE_FLAGS)
    void aWriteCompletesAsAWrite(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        written(network, form, size).ifPresent(it -> assertThat(it.complete()).isOnly(OpFlags.WRITE, OpFlags.RMA));
    }

    @Case(name = "write-family", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.WRITE_FAMILY)
    void aWriteCompletesAsAnAccess(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "vector", "message"}) Form form,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        written(network, form, size).ifPresent(it -> assertThat(it.complete()).hasFlags(OpFlags.RMA));
    }

    @Case(name = "write-reusable", ranks = 2)
    @Verifies(Rules.WRITE_REUSABLE)
    void aBufferIsFreeOnceItsWriteCompletes(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "above_inject", "segmented", "large"}) Size size) {
        Payload data = network.payload(size);
        network.world.setUp(() -> write(network, Call.PLAIN, network.payload(1)));
        network.on(TARGET, peer -> peer.pause(true));
        Window window = network.window(data.length(), OpFlags.REMOTE_WRITE);
        Transfer write = network.is(SOURCE) ? network.peer.write(data, window.at(0)) : null;
        if (write != null && write.endsSoon()) {
            write.data().reuse();
        }
        network.barrier();
        network.peer.pause(false);
        network.on(SOURCE, _ -> requireNonNull(write).complete());
        network.on(TARGET, _ -> window.assertGets(0, data));
    }

    @Case(name = "write-delivery", ranks = 2)
    @Verifies(Rules.WRITEMSG_DELIVERY)
    void aDeliveredWriteIsInTheRegion(
            @Needs({RMA, DELIVERY_COMPLETE}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"plain", "message"}) Form form,
            @Sweep(names = {"one", "above_inject", "rendezvous"}) Size size) {
        Payload data = network.payload(size);
        network.world.setUp(() -> write(network, Call.PLAIN, network.payload(1)));
        network.barrier();
        // A target that makes no progress cannot catch up between the completion and the check.
        network.on(TARGET, peer -> peer.pause(true));
        Window window = network.window(data.length(), OpFlags.REMOTE_WRITE);
        Transfer write = network.is(SOURCE)
                ? network.peer.write(
                        form == Form.MESSAGE ? Call.with(OpFlags.DELIVERY_COMPLETE) : Call.PLAIN, data, window.at(0))
                : null;
        if (!network.tell(SOURCE, () -> requireNonNull(write).endsSoon())) {
            network.peer.pause(false);
            network.on(SOURCE, _ -> requireNonNull(write).complete());
            network.barrier();
        }
        network.on(TARGET, _ -> window.assertHolds("the region, once the write had completed", 0, data));
    }

    @Case(name = "write-scatter", ranks = 2)
    @Verifies(Rules.WRITEMSG_SCATTER)
    void aWriteIsScatteredOverItsStretches(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"inject", "above_eager", "rendezvous"}) Size size,
            @Sweep boolean split) {
        Payload data = network.payload(size);
        Stretches stretches = Stretches.of(network, data.length(), OpFlags.REMOTE_WRITE);
        network.on(
                SOURCE,
                peer -> new Accesses(peer)
                        .write(Call.of(Form.MESSAGE).split(split ? 0 : 1, false), data, stretches.list())
                        .complete());
        network.on(
                TARGET,
                _ -> stretches.forEach(
                        (window, offset, length) -> window.assertGets(OFFSET, data.part(offset, length))));
    }

    @Case(name = "silent", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.WRITE_SILENT)
    void aPlainAccessIsNotAnnounced(
            World world,
            @Needs(MSG) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"write", "read", "atomic"}) Action action,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        Network network = action.network(world, setup);
        Transfer receive = network.is(TARGET) ? network.peer.receive(8) : null;
        action.perform(network, Call.PLAIN, size);
        network.quiesce();
        network.on(
                TARGET,
                peer -> Stream.of(OpFlags.SEND, OpFlags.RECV)
                        .forEach(it -> peer.queue(it).assertEmpty("fi_cq_read at the target")));
        network.barrier();
        network.finish(receive != null ? receive : network.peer.send(network.payload(8)), network.payload(8));
    }

    @Case(name = "full", ranks = 2)
    @Verifies(Rules.WRITE_FULL)
    void aFullQueueRefusesAndLosesNothing(
            @Needs({RMA, SHALLOW}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep boolean reads) {
        long each = 200;
        network.world.setUp(() -> write(network, Call.PLAIN, network.payload(1)));
        network.barrier();
        network.on(TARGET, peer -> peer.pause(true));
        Window window = network.window(each * Peer.FLOOD, reads ? OpFlags.REMOTE_READ : OpFlags.REMOTE_WRITE);
        Payload data = reads ? window.initial() : network.payload(each * Peer.FLOOD);
        List<Transfer> transfers = network.is(TARGET)
                ? List.of()
                : network.peer.untilFull(i -> reads
                        ? network.peer.read(each, window.at(i * each))
                        : network.peer.write(data.part(i * each, each), window.at(i * each)));
        int accepted = network.count(SOURCE, transfers::size);
        network.peer.pause(false);
        IntStream.range(0, transfers.size()).forEach(i -> transfers.get(i).completeWith(data.part(i * each, each)));
        network.quiesce();
        network.on(TARGET, _ -> window.assertGets(0, data.part(0, accepted * each)));
    }

    private static void burst(Network network, Call call, Size size) {
        long each = size.bytes(network.node);
        Payload data = network.payload(8 * each);
        Window window = network.window(data.length(), OpFlags.REMOTE_WRITE);
        network.on(
                SOURCE,
                peer -> LongStream.range(0, 8)
                        .mapToObj(i -> peer.write(call, data.part(i * each, each), window.at(i * each)))
                        .toList()
                        .forEach(Transfer::finish));
        network.on(TARGET, _ -> window.assertGets(0, data));
    }

    private static Optional<Transfer> written(Network network, Form form, Size size) {
        return network.world.setUp(() -> write(network, Call.of(form), network.payload(size)));
    }

    /** Makes a write and checks the region. The source gets its transfer. */
    private static Optional<Transfer> write(Network network, Call call, Payload data) {
        Window window = network.window(data.length() + 2 * OFFSET, OpFlags.REMOTE_WRITE);
        Optional<Transfer> write =
                network.is(SOURCE) ? Optional.of(network.peer.write(call, data, window.at(OFFSET))) : Optional.empty();
        write.ifPresent(Transfer::finish);
        write.filter(_ -> !call.injects()).ifPresent(it -> it.data().assertHolds("the source's buffer", data));
        network.barrier();
        network.on(TARGET, _ -> window.assertGets(OFFSET, data));
        return write;
    }
}
