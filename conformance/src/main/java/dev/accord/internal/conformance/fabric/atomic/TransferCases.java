package dev.accord.internal.conformance.fabric.atomic;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.ATOMIC;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.RmaIov;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Atomics;
import dev.accord.internal.conformance.fabric.Atomics.Kind;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Peer;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Atomics as transfers: their forms and their completions. */
@Group("fabric/atomic")
final class TransferCases {
    static final OpFlags BOTH = OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE);
    static final long BYTES = 24;

    static boolean possible(Kind kind, Form form) {
        return form != Form.INJECT || kind == Kind.BASE;
    }

    @Case(name = "forms", ranks = 2, where = "possible")
    @Verifies(Rules.ATOMIC_FORMS)
    void everyFormHasTheSameEffect(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind,
            @Sweep(names = {"plain", "vector", "message", "inject"}) Form form) {
        replace(network, kind, Call.of(form).split(Math.min(4, network.node.tx().iovLimit()), false), BYTES);
    }

    @Case(name = "stretches", ranks = 2)
    @Verifies(Rules.ATOMIC_FORMS)
    void anAtomicSpansSeveralRegions(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind) {
        Payload data = network.payload(Math.clamp(network.node.tx().rmaIovLimit(), 1, 4) * BYTES);

        Payload old = network.world.payload("old", data.length());
        List<Window> windows = LongStream.range(0, data.length() / BYTES)
                .mapToObj(i -> network.window(BYTES, BOTH, it -> it.fill(old.part(i * BYTES, BYTES))))
                .toList();
        network.on(
                SOURCE,
                peer -> finish(
                        kind,
                        Atomics.swap(peer, kind)
                                .replace(
                                        Call.of(Form.MESSAGE),
                                        old,
                                        data,
                                        windows.stream()
                                                .map(it -> it.at(0).stretch(BYTES))
                                                .toList()),
                        old));
        network.barrier();
        network.on(
                TARGET,
                _ -> IntStream.range(0, windows.size())
                        .forEach(i -> windows.get(i).assertGets(0, data.part(i * BYTES, BYTES))));
    }

    @Case(name = "count", ranks = 2)
    @Verifies(Rules.ATOMICVALID_COUNT)
    void asManyElementsWorkAsTheValidCallSays(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind) {
        Observed limit = Atomics.swap(network.peer, kind).limit();
        assertThat(limit).isNot(0);
        long most = Size.LARGE.bytes(network.node) / Integer.BYTES;
        replace(
                network,
                kind,
                Call.PLAIN,
                Integer.BYTES * (Long.compareUnsigned(limit.bits(), most) > 0 ? most : limit.bits()));
    }

    @Case(name = "inject-flag", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMICMSG_INJECT)
    void operandsPostedWithInjectAreFreeAtOnce(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind) {
        replace(network, kind, Call.with(OpFlags.INJECT), BYTES);
    }

    @Case(name = "inject-silent", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.INJECT_ATOMIC_SILENT)
    void anInjectedAtomicHasNoEntry(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint) {
        network.world.setUp(() -> replace(network, Kind.BASE, Call.of(Form.INJECT), BYTES));
        network.quiesce();
        network.peer.queue(OpFlags.SEND).assertEmpty("fi_cq_read after an inject");
    }

    @Case(name = "context", ranks = 2, as = Placement.THREADS, always = "kind=compare,form=plain")
    @Verifies(Rules.ATOMIC_CONTEXT)
    void anAtomicCompletesWithItsContext(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind,
            @Sweep(names = {"plain", "vector", "message"}) Form form) {
        network.world
                .setUp(() -> replace(network, kind, Call.of(form), BYTES))
                .ifPresent(it -> assertThat(it.complete()).carriesContextOf(it));
    }

    @Case(name = "flags", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMIC_FLAGS)
    void anAtomicCompletesAsOne(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind,
            @Sweep(names = {"plain", "message"}) Form form) {
        network.world
                .setUp(() -> replace(network, kind, Call.of(form), BYTES))
                .ifPresent(it -> assertThat(it.complete())
                        .hasFlags(OpFlags.ATOMIC.with(kind == Kind.BASE ? OpFlags.WRITE : OpFlags.NONE)));
    }

    @Case(name = "no-operand", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.FETCH_ATOMIC_NO_OPERAND)
    void aReadNeedsNoOperand(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint) {
        Window window = network.window(BYTES, BOTH);
        network.on(
                SOURCE,
                peer -> read(peer, Form.PLAIN, List.of(window.at(0).stretch(BYTES)))
                        .completeWith(window.initial()));
    }

    static Transfer read(Peer peer, Form form, List<RmaIov> target) {
        Atomics read = new Atomics(peer, Kind.FETCH, Datatype.UINT32, Integer.BYTES, AtomicOp.ATOMIC_READ);
        read.limit();
        return read.post(Call.of(form), _ -> {}, _ -> {}, target);
    }

    /** Replaces the elements in a region and checks both ends. The source gets its transfer. */
    private static Optional<Transfer> replace(Network network, Kind kind, Call call, long bytes) {
        long offset = 32;
        Window window = network.window(bytes + 2 * offset, BOTH);
        Payload old = window.initial().part(offset, bytes);
        Optional<Transfer> transfer = network.is(SOURCE)
                ? Optional.of(Atomics.swap(network.peer, kind)
                        .replace(
                                call,
                                old,
                                network.payload(bytes),
                                List.of(window.at(offset).stretch(bytes))))
                : Optional.empty();
        transfer.ifPresent(it -> finish(kind, it, old));
        network.barrier();
        network.on(TARGET, _ -> window.assertGets(offset, network.payload(bytes)));
        return transfer;
    }

    private static void finish(Kind kind, Transfer transfer, Payload old) {
        transfer.finish();
        if (kind != Kind.BASE) {
            transfer.data().assertHolds("the result", old);
        }
    }
}
