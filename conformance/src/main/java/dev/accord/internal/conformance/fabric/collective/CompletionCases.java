package dev.accord.internal.conformance.fabric.collective;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.COLLECTIVE;
import static dev.accord.internal.conformance.fabric.Need.MSG;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.CollectiveOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import java.util.List;

/** The entry that ends a collective. */
@Group("fabric/collective")
final class CompletionCases {
    private static final Datatype TYPE = Datatype.UINT64;
    private static final int COUNT = 2;

    @Case(name = "once", ranks = 3, as = Placement.THREADS)
    @Verifies(Rules.BARRIER_CONTEXT)
    void eachCollectiveHasOneEntry(
            @Needs({MSG, COLLECTIVE}) Network network,
            @Sweep(
                            names = {
                                "broadcast",
                                "alltoall",
                                "allreduce",
                                "allgather",
                                "reduce_scatter",
                                "reduce",
                                "scatter",
                                "gather"
                            })
                    CollectiveOp collective) {
        boolean reduces = List.of(CollectiveOp.ALLREDUCE, CollectiveOp.REDUCE_SCATTER, CollectiveOp.REDUCE)
                .contains(collective);
        Team team = Team.of(network, collective, reduces ? AtomicOp.MAX : AtomicOp.NOOP, TYPE, Team.RANKS * COUNT);
        long room = Team.RANKS * Team.RANKS * COUNT * Long.BYTES;
        Transfer transfer = team.post(room, _ -> {}, room, team.call(Team.RANKS * COUNT));
        assertThat(transfer.complete()).carriesContextOf(transfer);
        network.quiesce();
        transfer.queue().assertEmpty("a second fi_cq_read");
    }
}
