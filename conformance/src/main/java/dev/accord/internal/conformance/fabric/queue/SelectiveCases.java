package dev.accord.internal.conformance.fabric.queue;

import static dev.accord.internal.conformance.fabric.Need.SELECTIVE;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Action;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Need;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Setup;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;

/** Queues that report only the successes that are asked for. */
@Group("fabric/cq")
final class SelectiveCases {

    @Case(name = "selective", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_READ_SELECTIVE)
    void onlyASuccessThatAsksHasAnEntry(
            World world,
            @Needs(SELECTIVE) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"send", "tagged_send", "write", "read", "atomic"}) Action action,
            @Sweep(names = {"one", "rendezvous"}) Size size,
            @Sweep boolean byDefault) {
        // The flags of a call take the place of the endpoint's, so a default must not bring an entry back.
        Network network = action.network(world, byDefault ? setup.with(Need.COMPLETION_BY_DEFAULT) : setup);
        action.perform(network, Call.with(OpFlags.NONE), size);
        assertQuiet(network);
        action.perform(network, Call.with(OpFlags.COMPLETION), size);
        assertQuiet(network);
    }

    @Case(name = "selective-default", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_READ_SELECTIVE_DEFAULT)
    void aCallWithNoFlagsFollowsTheEndpoint(
            World world,
            @Needs(SELECTIVE) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"send", "tagged_send", "write", "read", "atomic"}) Action action,
            @Sweep(names = {"plain", "vector"}) Form form,
            @Sweep boolean byDefault) {
        Network network = action.network(world, byDefault ? setup.with(Need.COMPLETION_BY_DEFAULT) : setup);
        action.perform(network, Call.of(form), Size.ABOVE_INJECT);
        assertQuiet(network);
    }

    private static void assertQuiet(Network network) {
        network.quiesce();
        network.peer.queue(OpFlags.SEND).assertEmpty("fi_cq_read on the transmit queue");
        network.peer.queue(OpFlags.RECV).assertEmpty("fi_cq_read on the receive queue");
    }
}
