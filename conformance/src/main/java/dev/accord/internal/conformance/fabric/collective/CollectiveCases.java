package dev.accord.internal.conformance.fabric.collective;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.COLLECTIVE;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.collective.Team.RANKS;
import static dev.accord.internal.conformance.fabric.collective.Team.ROOT;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.CollectiveOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Event;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Local;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.atomic.Oracle;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Groups of three, and what their collectives give. */
@Group("fabric/collective")
final class CollectiveCases {
    private static final Datatype WORD = Datatype.UINT64;
    private static final int LAST = RANKS - 1;

    static boolean defined(AtomicOp op, Datatype type) {
        return Oracle.defines(type, op);
    }

    @Case(name = "join", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.JOIN_COLLECTIVE_EVENT)
    void aJoinIsReportedWithItsContext(@Needs({MSG, COLLECTIVE}) Network network) {
        Buffer context = network.world.allocate("context", 64);
        Team.join(network, context);
        network.events().next(Event.JOIN_COMPLETE);
        assertThat(network.world.recorder().output("buf").field("join_complete").field("context"))
                .pointsTo(context);
    }

    @Case(name = "join-waits", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.JOIN_COLLECTIVE_WAITS)
    void aJoinWaitsForTheLastMember(@Needs({MSG, COLLECTIVE}) Network network) {
        lastComesLate(
                network,
                () -> Team.join(network, network.world.allocate("context", 64)),
                () -> network.events().assertEmpty("fi_eq_read before the last member joined"));
        network.events().next(Event.JOIN_COMPLETE);
    }

    @Case(name = "barrier", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.BARRIER_WAITS)
    void aBarrierWaitsForTheLastMember(@Needs({MSG, COLLECTIVE}) Network network) {
        Team team = barrierTeam(network);
        waits(team, (_, _, context) -> network.peer.endpoint.barrier(team.address(), context));
    }

    @Case(name = "barrier-flags", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.BARRIER2_WAITS)
    void aBarrierWithFlagsWaitsToo(@Needs({MSG, COLLECTIVE}) Network network) {
        Team team = barrierTeam(network);
        waits(team, (_, _, context) -> network.peer.endpoint.barrier2(team.address(), OpFlags.NONE, context));
    }

    @Case(name = "context", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.BARRIER_CONTEXT)
    void aCollectiveCompletesOnceWithItsContext(@Needs({MSG, COLLECTIVE}) Network network) {
        Team team = barrierTeam(network);
        Transfer barrier =
                team.post(0, _ -> {}, 0, (_, _, context) -> network.peer.endpoint.barrier(team.address(), context));
        assertThat(barrier.complete()).carriesContextOf(barrier);
        network.quiesce();
        Stream.of(OpFlags.SEND, OpFlags.RECV)
                .forEach(it -> network.peer.queue(it).assertEmpty("a second fi_cq_read"));
    }

    @Case(name = "broadcast", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.BROADCAST_RESULT)
    void everyMemberGetsTheRootsElements(@Needs({MSG, COLLECTIVE}) Network network, @Sweep({6, 3000}) int count) {
        Team team = Team.of(network, CollectiveOp.BROADCAST, AtomicOp.NOOP, WORD, count);
        Payload data = of(network, ROOT, count);
        Local buffer = network.peer
                .buffers(network.is(ROOT) ? OpFlags.SEND : OpFlags.RECV, Call.PLAIN, data.length(), 0)
                .fill(of(network, network.world.rank(), count));
        network.peer
                .post(
                        OpFlags.SEND,
                        Call.PLAIN,
                        buffer,
                        context -> team.call(count).call(buffer, buffer, context))
                .completeWith(data);
    }

    @Case(name = "allgather", ranks = 3)
    @Verifies(Rules.ALLGATHER_RESULT)
    void everyMemberGetsAllBuffers(@Needs({MSG, COLLECTIVE}) Network network, @Sweep({2, 3000}) int count) {
        Team team = Team.of(network, CollectiveOp.ALLGATHER, AtomicOp.NOOP, WORD, count);
        Transfer transfer = move(team, count, RANKS * count, team.call(count));
        assertParts(transfer, rank -> of(network, rank, count));
    }

    @Case(name = "gather", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.GATHER_RESULT)
    void theRootGetsAllBuffers(@Needs({MSG, COLLECTIVE}) Network network, @Sweep({2, 3000}) int count) {
        Team team = Team.of(network, CollectiveOp.GATHER, AtomicOp.NOOP, WORD, count);
        Transfer transfer = move(team, count, RANKS * count, team.call(count));
        network.on(ROOT, _ -> assertParts(transfer, rank -> of(network, rank, count)));
    }

    @Case(name = "scatter", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.SCATTER_RESULT)
    void eachMemberGetsItsShare(@Needs({MSG, COLLECTIVE}) Network network, @Sweep({2, 3000}) int count) {
        Team team = Team.of(network, CollectiveOp.SCATTER, AtomicOp.NOOP, WORD, count);
        move(team, RANKS * count, count, team.call(count)).completeWith(share(network, ROOT, count));
    }

    @Case(name = "alltoall", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.ALLTOALL_RESULT)
    void eachMemberGetsItsShareOfEveryBuffer(@Needs({MSG, COLLECTIVE}) Network network, @Sweep({2, 3000}) int each) {
        Team team = Team.of(network, CollectiveOp.ALLTOALL, AtomicOp.NOOP, WORD, (long) RANKS * each);
        int count = RANKS * each;
        Transfer transfer = move(team, count, count, team.call(count));
        assertParts(transfer, rank -> share(network, rank, each));
    }

    @Case(name = "allreduce", ranks = 3, where = "defined", as = Placement.THREADS)
    @Verifies(Rules.ALLREDUCE_RESULT)
    void everyMemberGetsTheReduction(
            @Needs({MSG, COLLECTIVE}) Network network,
            @Sweep(names = {"min", "max", "sum", "prod", "lor", "land", "bor", "band", "lxor", "bxor"}) AtomicOp op,
            @Sweep(names = {"int16", "uint64", "double"}) Datatype type) {
        Team team = Team.of(network, CollectiveOp.ALLREDUCE, op, type, 6);
        reduce(team, 0, 6);
    }

    @Case(name = "reduce", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.REDUCE_RESULT)
    void theRootGetsTheReduction(
            @Needs({MSG, COLLECTIVE}) Network network,
            @Sweep(names = {"max", "sum"}) AtomicOp op,
            @Sweep(names = {"int32", "double"}) Datatype type) {
        Team team = Team.of(network, CollectiveOp.REDUCE, op, type, 6);
        reduce(team, 0, network.is(ROOT) ? 6 : 0);
    }

    @Case(name = "reduce-scatter", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.REDUCE_SCATTER_RESULT)
    void eachMemberGetsItsShareOfTheReduction(
            @Needs({MSG, COLLECTIVE}) Network network,
            @Sweep(names = {"max", "sum"}) AtomicOp op,
            @Sweep(names = {"int32", "double"}) Datatype type) {
        Team team = Team.of(network, CollectiveOp.REDUCE_SCATTER, op, type, 6);
        reduce(team, 2 * network.world.rank(), 2);
    }

    @Case(name = "query", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.QUERY_COLLECTIVE_LIMITS)
    void aReductionThatIsOfferedHasUsableLimits(
            @Needs({MSG, COLLECTIVE}) Network network, @Sweep(names = {"int32", "double"}) Datatype type) {
        Placed attr = Team.query(network, CollectiveOp.ALLREDUCE, AtomicOp.SUM, type);
        assertThat(attr.field("datatype_attr.size").load("datatype_attr.size")).is(new Oracle(type).size());
        assertThat(attr.field("datatype_attr.count").load("datatype_attr.count"))
                .isNot(0);
        assertThat(attr.field("max_members").load("max_members")).isNot(0).isNot(1);
    }

    private static Team barrierTeam(Network network) {
        return Team.of(network, CollectiveOp.BARRIER, AtomicOp.NOOP, Datatype.VOID, 0);
    }

    private static void waits(Team team, Team.Post barrier) {
        lastComesLate(
                        team.network(),
                        () -> team.post(0, _ -> {}, 0, barrier),
                        () -> team.network()
                                .peer
                                .queue(OpFlags.SEND)
                                .assertEmpty("fi_cq_read before the last member came"))
                .complete();
    }

    private static <T> T lastComesLate(Network network, Supplier<T> step, Runnable meanwhile) {
        T early = network.is(LAST) ? null : step.get();
        network.quiesce();
        meanwhile.run();
        network.barrier();
        return early != null ? early : step.get();
    }

    /** A member's buffer. */
    private static Payload of(Network network, int rank, long count) {
        return network.world.payload("member " + rank, count * Long.BYTES);
    }

    /** This member's share of another's buffer. */
    private static Payload share(Network network, int rank, long each) {
        return of(network, rank, RANKS * each).part(network.world.rank() * each * Long.BYTES, each * Long.BYTES);
    }

    private static Transfer move(Team team, int countIn, int countOut, Team.Post post) {
        Transfer transfer = team.post(
                (long) countIn * Long.BYTES,
                it -> it.fill(of(team.network(), team.network().world.rank(), countIn)),
                (long) countOut * Long.BYTES,
                post);
        transfer.complete();
        transfer.data().assertGuarded();
        return transfer;
    }

    private static void assertParts(Transfer transfer, IntFunction<Payload> part) {
        for (int rank = 0; rank < RANKS; rank++) {
            Payload expected = part.apply(rank);
            assertThat(
                            transfer.data().slice(rank * expected.length(), expected.length()),
                            "the part from member " + rank)
                    .holds(expected);
        }
    }

    /** Reduces six elements, and checks those that this member is to get. */
    private static void reduce(Team team, int from, int count) {
        AtomicOp op = team.op();
        Oracle oracle = new Oracle(team.type());
        List<Oracle.Sample> samples = oracle.smallSamples().subList(2, 8);
        int rank = team.network().world.rank();
        long bytes = (long) samples.size() * oracle.size();
        Transfer transfer = team.post(
                bytes,
                it -> oracle.store(
                        it.slice(0, bytes),
                        samples.stream()
                                .map(each -> List.of(each.target(), each.operand(), each.comparand())
                                        .get(rank))
                                .toList()),
                bytes,
                team.call(samples.size()));
        transfer.complete();
        oracle.check(
                "the result",
                transfer.data().slice(0, bytes),
                samples.subList(from, from + count).stream()
                        .map(it -> oracle.apply(
                                op, new Oracle.Sample(oracle.apply(op, it), it.comparand(), it.comparand())))
                        .toList(),
                null);
        transfer.data().assertGuarded();
    }
}
