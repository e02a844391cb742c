package dev.accord.internal.conformance.fabric.trigger;

import static dev.accord.internal.conformance.fabric.Need.COUNTER;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.ORDER;
import static dev.accord.internal.conformance.fabric.Need.TRIGGER;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;

import dev.accord.fabric.Counter;
import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.fabric.TriggerEvent;
import dev.accord.internal.conformance.fabric.Action;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Counts;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Setup;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.stream.IntStream;

/** Transfers that wait for a counter. */
@Group("fabric/trigger")
final class TriggerCases {

    @Case(name = "deferred", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.TRIGGER_DEFERRED)
    void aTransferWaitsForItsThreshold(
            @Needs(TRIGGER) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        Counter counter = network.node.counter();
        Payload message = network.payload(64);
        Transfer transfer = network.post(
                EXPECTED,
                () -> network.peer
                        .send(triggered(network, counter, 3), network.world.payload("stale", 64))
                        .accepted(),
                () -> network.peer.receive(64));
        network.on(SOURCE, _ -> counter.cntrAdd(2));
        network.quiesce();
        transfer.queue().assertEmpty("fi_cq_read below the threshold");
        network.barrier();
        network.on(SOURCE, _ -> {
            transfer.data().fill(message);
            counter.cntrAdd(1);
        });
        network.finish(transfer, message);
    }

    @Case(name = "met", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.TRIGGER_MET)
    void aTransferWhoseThresholdIsReachedStarts(
            World world,
            @Needs(TRIGGER) Setup setup,
            @Sweep(names = {"send", "tagged_send", "write", "read", "atomic", "fetch", "compare"}) Action action,
            @Sweep({4, 5}) int threshold) {
        Network network = action.network(world, setup);
        Counter counter = network.node.counter();
        counter.cntrAdd(5);
        Counts.await(world, counter, 5);
        action.perform(network, triggered(network, counter, threshold), Size.PAGE);
    }

    @Case(name = "order", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.TRIGGER_ORDER)
    void transfersStartInTheOrderOfTheirThresholds(@Needs({MSG, TRIGGER, ORDER}) Network network) {
        Counter counter = network.node.counter();
        List<Integer> thresholds = List.of(3, 1, 2, 1);
        List<Integer> arrivals = List.of(1, 3, 2, 0);
        List<Payload> messages = network.payloads(16, 16, 16, 16);
        List<Transfer> transfers = network.post(
                EXPECTED,
                () -> IntStream.range(0, 4)
                        .mapToObj(
                                i -> network.peer.send(triggered(network, counter, thresholds.get(i)), messages.get(i)))
                        .toList(),
                () -> IntStream.range(0, 4)
                        .mapToObj(_ -> network.peer.receive(16))
                        .toList());
        counter.cntrAdd(10);
        IntStream.range(0, 4).forEach(i -> network.finish(transfers.get(i), messages.get(arrivals.get(i))));
    }

    @Case(name = "chain", ranks = 2)
    @Verifies(Rules.TRIGGER_CHAIN)
    void aReceiveTriggersTheAnswer(@Needs({MSG, TRIGGER, COUNTER}) Network network) {
        List<Payload> messages = network.payloads(16, 32);
        Transfer receive = network.peer.receive(32);
        Transfer send = network.post(
                EXPECTED,
                () -> network.peer.send(messages.getFirst()),
                () -> network.peer.send(triggered(network, network.peer.counter(OpFlags.RECV), 1), messages.getLast()));
        receive.completeWith(network.is(TARGET) ? messages.getFirst() : messages.getLast());
        send.complete();
    }

    /** The longer of the two contexts serves under either mode. */
    private static Call triggered(Network network, Counter counter, long threshold) {
        return Call.with(OpFlags.TRIGGER)
                .under(Placed.allocate(network.world, "TriggeredContext2")
                        .with("event_type", TriggerEvent.THRESHOLD.value())
                        .with("trigger.threshold.cntr", counter)
                        .with("trigger.threshold.threshold", threshold)
                        .buffer());
    }
}
