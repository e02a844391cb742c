package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.fabric.Need.COUNTER;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Counter;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import java.util.Collections;

@Group("fabric/counter")
final class CounterCases {
    @Case(name = "add")
    @Verifies(Rules.CNTR_ADD_SUM)
    void additionsShowInReads(@Needs(MSG) Node node) {
        Counter counter = node.counter();
        counter.cntrAdd(3);
        counter.cntrAdd(4);
        assertThat(awaitValue(node.world, counter, 7)).is(7);
    }

    @Case(name = "wait-reached")
    @Verifies(Rules.CNTR_WAIT_REACHED)
    void aWaitEndsAtItsThreshold(World world, @Needs(MSG) Node node) {
        Counter counter = counterAt(node, 5);
        assertThat(world.attempt(() -> counter.cntrWait(5, 2000))).is(Errno.SUCCESS.value());
    }

    @Case(name = "wait-timeout")
    @Verifies(Rules.CNTR_WAIT_TIMEOUT)
    void aWaitBelowItsThresholdTimesOut(World world, @Needs(MSG) Node node) {
        Counter counter = counterAt(node, 5);
        assertThat(world.attempt(() -> counter.cntrWait(6, 20))).is(Errno.ETIMEDOUT.value());
    }

    @Case(name = "messages", ranks = 2)
    @Verifies(Rules.CNTR_READ_COUNTS)
    void eachMessageIsCountedOnceAtEachEnd(World world, @Needs({MSG, COUNTER}) Network network) {
        network.messages(Collections.nCopies(3, network.payload(64)), 64, Network.Arrival.EXPECTED)
                .forEach(Transfer::complete);
        network.quiesce();
        assertThat(awaitValue(world, network.peer.counter(), 3)).is(3);
    }

    @Case(name = "rma", ranks = 2)
    @Verifies(Rules.CNTR_READ_COUNTS)
    void readsAndWritesAreCountedAtTheInitiator(World world, @Needs({RMA, COUNTER}) Network network) {
        Window window = network.window(128, OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE));
        network.on(SOURCE, peer -> {
            peer.write(network.payload(64), window.at(0)).complete();
            peer.read(64, window.at(64)).complete();
            world.settle();
            assertThat(awaitValue(world, peer.counter(), 2)).is(2);
        });
    }

    @Case(name = "no-failures", ranks = 2)
    @Verifies(Rules.CNTR_READERR_SUCCESSES)
    void aSuccessIsNoFailure(World world, @Needs({MSG, COUNTER}) Network network) {
        network.message(network.payload(64), 64, Network.Arrival.EXPECTED).complete();
        network.quiesce();
        network.peer.counter().cntrReaderr();
        assertThat(world.recorder().returned()).is(0);
    }

    private static Counter counterAt(Node node, long value) {
        Counter counter = node.counter();
        return node.world.setUp(() -> {
            counter.cntrAdd(value);
            awaitValue(node.world, counter, value);
            return counter;
        });
    }

    /** A counter may lag, so a read that is too low proves nothing until time is up. */
    private static Observed awaitValue(World world, Counter counter, long least) {
        world.await("the counter", () -> {
            counter.cntrRead();
            return world.recorder().returned().is(Condition.Relation.AT_LEAST, least);
        });
        return world.recorder().returned();
    }
}
