package dev.accord.internal.conformance.fabric.atomic;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.ATOMIC;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.AtomicQuery;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Atomics;
import dev.accord.internal.conformance.fabric.Atomics.Kind;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Each operation on each type, and what the provider says that it can do. */
@Group("fabric/atomic")
final class ArithmeticCases {
    static boolean takes(Kind kind, AtomicOp op) {
        boolean compares = op.value() >= AtomicOp.CSWAP.value() && op.value() <= AtomicOp.MSWAP.value();
        return !op.equals(AtomicOp.NOOP)
                && compares == (kind == Kind.COMPARE)
                && (kind == Kind.FETCH || !op.equals(AtomicOp.ATOMIC_READ));
    }

    static boolean base(AtomicOp op, Datatype type) {
        return takes(Kind.BASE, op) && Oracle.defines(type, op);
    }

    static boolean fetch(AtomicOp op, Datatype type) {
        return takes(Kind.FETCH, op) && Oracle.defines(type, op);
    }

    static boolean compare(AtomicOp op, Datatype type) {
        return takes(Kind.COMPARE, op) && Oracle.defines(type, op);
    }

    static boolean typed(Datatype type) {
        return !type.equals(Datatype.VOID);
    }

    @Case(name = "base", ranks = 2, where = "base", as = Placement.THREADS, always = "op=prod,type=float")
    @Verifies(Rules.ATOMIC_RESULT)
    void theTargetChangesAsTheFormulaSays(@Needs(ATOMIC) Network network, @Sweep AtomicOp op, @Sweep Datatype type) {
        check(network, Kind.BASE, op, type);
    }

    @Case(name = "fetch", ranks = 2, where = "fetch", as = Placement.THREADS, always = "op=min,type=int64")
    @Verifies(Rules.FETCH_ATOMIC_RESULT)
    void aFetchGivesWhatWasThere(@Needs(ATOMIC) Network network, @Sweep AtomicOp op, @Sweep Datatype type) {
        check(network, Kind.FETCH, op, type);
    }

    @Case(name = "compare", ranks = 2, where = "compare", as = Placement.THREADS, always = "op=cswap_le,type=int8")
    @Verifies(Rules.COMPARE_ATOMIC_RESULT)
    void aSwapFollowsItsComparison(@Needs(ATOMIC) Network network, @Sweep AtomicOp op, @Sweep Datatype type) {
        check(network, Kind.COMPARE, op, type);
    }

    @Case(name = "valid-kind", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMICVALID_KIND)
    void noValidCallAcceptsAnotherKindsOperation(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind) {
        operations()
                .filter(op -> !takes(kind, op))
                .forEach(op -> assertThat(new Atomics(network.peer, kind, Datatype.UINT32, Integer.BYTES, op)
                                .valid()
                                .as("the valid call for " + op))
                        .isNot(Errno.SUCCESS.value()));
    }

    @Case(name = "query", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.QUERY_ATOMIC_AGREES)
    void theDomainOffersWhatTheEndpointDoes(
            @Needs(ATOMIC) Network network,
            @Sweep Kind kind,
            @Sweep(names = {"uint8", "int64", "double", "float_complex"}) Datatype type) {
        AtomicQuery flags = kind == Kind.BASE
                ? AtomicQuery.NONE
                : kind == Kind.FETCH ? AtomicQuery.FETCH_ATOMIC : AtomicQuery.COMPARE_ATOMIC;
        operations()
                .filter(op -> takes(kind, op)
                        && new Atomics(network.peer, kind, type, 1, op).valid().bits() == 0)
                .forEach(op -> assertThat(network.world
                                .attempt(() -> network.node.domain.queryAtomic(type, op, flags))
                                .as("fi_query_atomic for " + op))
                        .is(Errno.SUCCESS.value()));
    }

    @Case(name = "query-size", ranks = 2, where = "typed", as = Placement.THREADS)
    @Verifies(Rules.QUERY_ATOMIC_SIZE)
    void aQueryGivesTheSizeOfTheType(@Needs(ATOMIC) Network network, @Sweep Datatype type) {
        if (network.world
                        .attempt(() -> network.node.domain.queryAtomic(type, AtomicOp.ATOMIC_WRITE, AtomicQuery.NONE))
                        .bits()
                != 0) {
            throw Ending.unsupported("the provider has no atomics on " + type);
        }
        assertThat(network.world.recorder().output("attr").field("size")).is(new Oracle(type).size());
    }

    /** Those that every version has. */
    private static Stream<AtomicOp> operations() {
        return LongStream.rangeClosed(0, AtomicOp.MSWAP.value()).mapToObj(AtomicOp::new);
    }

    private static void check(Network network, Kind kind, AtomicOp op, Datatype type) {
        Oracle oracle = new Oracle(type);
        Atomics atomics = new Atomics(network.peer, kind, type, oracle.size(), op);
        List<Oracle.Sample> samples = oracle.samples(op).stream()
                .limit(Math.max(1, atomics.limit().bits() & Long.MAX_VALUE))
                .toList();
        List<Oracle.Element> before =
                samples.stream().map(Oracle.Sample::target).toList();
        long bytes = (long) samples.size() * oracle.size();
        Window window =
                network.window(bytes, OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE), it -> oracle.store(it, before));
        network.on(SOURCE, _ -> {
            Transfer transfer = atomics.post(
                    Call.PLAIN,
                    it -> oracle.store(
                            it.slice(0, bytes),
                            samples.stream().map(Oracle.Sample::operand).toList()),
                    it -> oracle.store(
                            it.slice(0, bytes),
                            samples.stream().map(Oracle.Sample::comparand).toList()),
                    List.of(window.at(0).stretch(bytes)));
            transfer.complete();
            if (kind != Kind.BASE) {
                oracle.check("the result", transfer.data().slice(0, bytes), before, null);
            }
            transfer.data().assertGuarded();
        });
        network.barrier();
        network.on(TARGET, peer -> {
            oracle.check(
                    "the target",
                    window.local().body,
                    samples.stream().map(it -> oracle.apply(op, it)).toList(),
                    peer.queue(OpFlags.RECV));
            window.local().assertUntouchedOutside(0, bytes);
        });
    }
}
