package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;

@Group("fabric/cq")
final class QueueCases {
    @Case(name = "empty")
    @Verifies(Rules.CQ_READ_EMPTY)
    void anEmptyQueueAsksForARetry(@Needs(MSG) Peer peer) {
        assertThat(peer.queue(OpFlags.RECV).read()).is(Errno.EAGAIN.value());
    }

    @Case(name = "no-failure")
    @Verifies(Rules.CQ_READERR_EMPTY)
    void aQueueWithNoFailureAsksForARetry(World world, @Needs(MSG) Peer peer) {
        assertThat(world.attempt(() -> peer.queue(OpFlags.RECV).cq.cqReaderr(OpFlags.NONE)))
                .is(Errno.EAGAIN.value());
    }

    @Case(name = "error-code", ranks = 2)
    @Verifies(Rules.CQ_READERR_POSITIVE)
    void aFailuresCodeIsPositive(@Needs(MSG) Network network) {
        Transfer transfer = network.message(network.payload(64), 32, Network.Arrival.EXPECTED);
        network.on(Network.TARGET, _ -> {
            Completion failure = transfer.endSomehow()
                    .filter(Completion::failed)
                    .orElseThrow(() -> Ending.unsupported(
                            "the provider does not fail a truncated receive, which is how this case gets a failure"));
            assertThat(failure.entry().field("err")).isPositive();
        });
    }

    @Case(name = "once", ranks = 2)
    @Verifies(Rules.CQ_READ_ONCE)
    void aTransferIsReportedOnce(@Needs(MSG) Network network) {
        Transfer transfer = network.message(network.payload(64), 64, Network.Arrival.EXPECTED);
        transfer.complete();
        network.quiesce();
        assertThat(transfer.queue().read().as("a second fi_cq_read")).is(Errno.EAGAIN.value());
    }
}
