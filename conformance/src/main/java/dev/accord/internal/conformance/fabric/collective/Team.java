package dev.accord.internal.conformance.fabric.collective;

import static dev.accord.fabric.CollectiveOp.ALLGATHER;
import static dev.accord.fabric.CollectiveOp.ALLREDUCE;
import static dev.accord.fabric.CollectiveOp.ALLTOALL;
import static dev.accord.fabric.CollectiveOp.BROADCAST;
import static dev.accord.fabric.CollectiveOp.GATHER;
import static dev.accord.fabric.CollectiveOp.REDUCE;
import static dev.accord.fabric.CollectiveOp.REDUCE_SCATTER;
import static dev.accord.fabric.CollectiveOp.SCATTER;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.AvSet;
import dev.accord.fabric.AvSetAttr;
import dev.accord.fabric.CollectiveOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.Mc;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Local;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Peer;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Placed;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Consumer;

/** All ranks, as the members of a group that has been joined for one kind of collective. */
record Team(Network network, long address, CollectiveOp collective, AtomicOp op, Datatype type) {
    static final int RANKS = 3;

    /** Not the first, so that a root that is ignored shows. */
    static final int ROOT = 1;

    /** The call of a collective that has a buffer and a result. */
    interface Post {
        Errno call(Local buffer, Local result, MemorySegment context);
    }

    /** Gives the provider's limits. The case is unsupported if it lacks the collective. */
    static Placed query(Network network, CollectiveOp coll, AtomicOp op, Datatype type) {
        Placed attr = Placed.allocate(network.world, "CollectiveAttr")
                .with("op", op.value())
                .with("datatype", type.value());
        if (network.world
                        .attempt(() -> network.node.domain.queryCollective(
                                coll, attr.buffer().memory(), OpFlags.NONE))
                        .bits()
                != 0) {
            throw Ending.unsupported("the provider has no " + coll + " with " + op + " on " + type);
        }
        return attr;
    }

    /** Begins to join. */
    static Mc join(Network network, Buffer context) {
        Peer peer = network.peer;
        AvSet set = peer.av()
                .avSet(
                        AvSetAttr.builder()
                                .count(RANKS)
                                .startAddr(peer.address(0))
                                .endAddr(peer.address(RANKS - 1))
                                .stride(1)
                                .build(),
                        null);
        return peer.endpoint.joinCollective(set.avSetAddr(), set, OpFlags.NONE, context.memory());
    }

    /** Joins, for a collective on a number of elements. */
    static Team of(Network network, CollectiveOp coll, AtomicOp op, Datatype type, long count) {
        long limit = query(network, coll, op, type)
                .field("datatype_attr.count")
                .load("count")
                .bits();
        if (limit > 0 && count > limit) {
            throw Ending.unsupported("the provider's " + coll + " takes at most " + limit + " elements");
        }
        return network.world.setUp(() -> {
            Mc group = join(network, network.world.allocate("context", 64));
            network.events().next(Event.JOIN_COMPLETE);
            return new Team(network, group.mcAddr(), coll, op, type);
        });
    }

    /** The call of its collective, on a number of elements. A broadcast has no result but its buffer. */
    Post call(long count) {
        Endpoint ep = network.peer.endpoint;
        OpFlags none = OpFlags.NONE;
        return (buffer, result, context) -> {
            MemorySegment in = buffer.memory();
            MemorySegment out = result.memory();
            MemorySegment inDesc = buffer.descriptor();
            MemorySegment outDesc = result.descriptor();
            if (is(BROADCAST)) {
                return ep.broadcast(in, count, inDesc, address, root(), type, none, context);
            } else if (is(ALLTOALL)) {
                return ep.alltoall(in, count, inDesc, out, outDesc, address, type, none, context);
            } else if (is(ALLGATHER)) {
                return ep.allgather(in, count, inDesc, out, outDesc, address, type, none, context);
            } else if (is(SCATTER)) {
                return ep.scatter(in, count, inDesc, out, outDesc, address, root(), type, none, context);
            } else if (is(GATHER)) {
                return ep.gather(in, count, inDesc, out, outDesc, address, root(), type, none, context);
            } else if (is(ALLREDUCE)) {
                return ep.allreduce(in, count, inDesc, out, outDesc, address, type, op, none, context);
            } else if (is(REDUCE_SCATTER)) {
                return ep.reduceScatter(in, count, inDesc, out, outDesc, address, type, op, none, context);
            } else if (is(REDUCE)) {
                return ep.reduce(in, count, inDesc, out, outDesc, address, root(), type, op, none, context);
            }
            throw new IllegalStateException(collective + " moves no elements");
        };
    }

    /** Posts a collective, whose transfer has the result. */
    Transfer post(long bytesIn, Consumer<Local> fill, long bytesOut, Post post) {
        Local buffer = local("buffer", bytesIn);
        fill.accept(buffer);
        Local result = local("result", bytesOut);
        return network.peer.post(OpFlags.SEND, Call.PLAIN, result, context -> post.call(buffer, result, context));
    }

    private boolean is(CollectiveOp kind) {
        return collective.equals(kind);
    }

    private long root() {
        return network.peer.address(ROOT);
    }

    private Local local(String name, long bytes) {
        return new Local(
                network.peer, name, List.of(bytes), 0, OpFlags.SEND.with(OpFlags.RECV, OpFlags.READ, OpFlags.WRITE));
    }
}
