package dev.accord.internal.conformance.fabric.counter;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.BYTE_COUNTER;
import static dev.accord.internal.conformance.fabric.Need.COUNTER;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.RMA_EVENT;
import static dev.accord.internal.conformance.fabric.Need.SELECTIVE;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Counter;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Progress;
import dev.accord.fabric.Rules;
import dev.accord.fabric.WaitObj;
import dev.accord.internal.conformance.fabric.Action;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Completion;
import dev.accord.internal.conformance.fabric.Counts;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Need;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Setup;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Stopwatch;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import java.util.Optional;

/** What transfers do to the counters of an endpoint. */
@Group("fabric/counter")
final class TransferCases {
    static boolean possible(Action action, Form form, Size size) {
        return size.suits(form) && action.has(form);
    }

    @Case(name = "counts", ranks = 2, where = "possible")
    @Verifies(Rules.CNTR_READ_COUNTS)
    void eachTransferIsCountedOnce(
            World world,
            @Needs(COUNTER) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Action action,
            @Sweep(names = {"plain", "message", "inject"}) Form form,
            @Sweep(names = {"one", "segmented", "rendezvous"}) Size size) {
        Network network = action.network(world, setup);
        for (int i = 0; i < 2; i++) {
            action.performed(network, Call.of(form), size);
        }
        own(network, action).ifPresent(it -> Counts.await(world, it, 2));
        network.quiesce();
        own(network, action).ifPresent(it -> Counts.assertSuccesses(world, it, 2));
    }

    @Case(name = "early", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CNTR_READ_COUNTS)
    void aMessageThatCameBeforeItsReceiveIsCounted(
            @Needs(COUNTER) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        for (int i = 0; i < 3; i++) {
            network.delivered(Call.PLAIN, network.payload(8), 8, Network.Arrival.EARLY);
        }
        network.on(Network.TARGET, peer -> Counts.assertSuccesses(network.world, peer.counter(OpFlags.RECV), 3));
    }

    @Case(name = "unreported", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CNTR_READ_COUNTS)
    void aTransferWithNoEntryIsCounted(
            World world,
            @Needs({COUNTER, SELECTIVE}) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"send", "write", "read"}) Action action,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        Network network = action.network(world, setup);
        action.performed(network, Call.PLAIN, size);
        own(network, action).ifPresent(it -> Counts.assertSuccesses(world, it, 1));
    }

    @Case(name = "kinds", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CNTR_READ_KINDS)
    void aTransferIsCountedOnlyAsItsKind(
            World world,
            @Needs(COUNTER) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Action action,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        Network network = action.network(world, setup);
        action.performed(network, Call.PLAIN, size);
        network.quiesce();
        network.peer.counters().forEach((kind, counter) -> {
            if (!own(network, action).equals(Optional.of(counter))) {
                counter.cntrRead();
                assertThat(world.recorder().returned().as("the counter for " + kind))
                        .is(0);
            }
        });
    }

    @Case(name = "no-failures", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CNTR_READERR_SUCCESSES)
    void aSuccessIsNoFailure(
            World world,
            @Needs(COUNTER) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Action action) {
        Network network = action.network(world, setup);
        action.performed(network, Call.PLAIN, Size.ABOVE_INJECT);
        network.barrier();
        network.peer.counters().values().forEach(counter -> {
            counter.cntrReaderr();
            assertThat(world.recorder().returned()).is(0);
        });
    }

    @Case(name = "failures", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CNTR_READERR_FAILURES)
    void aFailureIsCountedApart(
            @Needs({MSG, COUNTER}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep boolean cancelled) {
        network.spoil();
        Transfer transfer = cancelled ? null : network.message(network.payload(64), 32, EXPECTED);
        network.on(TARGET, peer -> {
            Transfer receive = transfer != null ? transfer : peer.receive(32);
            if (cancelled) {
                network.cancel(receive.context());
            }
            if (receive.endSomehow().filter(Completion::failed).isEmpty()) {
                throw Ending.unsupported("the provider does not fail this receive");
            }
            network.world.settle();
            peer.counter(OpFlags.RECV).cntrReaderr();
            assertThat(network.world.recorder().returned()).is(1);
            Counts.assertSuccesses(network.world, peer.counter(OpFlags.RECV), 0);
        });
    }

    @Case(name = "remote", ranks = 2)
    @Verifies(Rules.CNTR_READ_REMOTE)
    void anAccessIsCountedAtItsTarget(
            World world,
            @Needs({COUNTER, RMA_EVENT}) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"write", "read", "atomic"}) Action action,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        Network network = action.network(world, setup);
        action.performed(network, Call.PLAIN, size);
        network.quiesce();
        network.on(TARGET, peer -> {
            Counts.assertSuccesses(world, peer.counter(OpFlags.REMOTE_READ), action == Action.READ ? 1 : 0);
            Counts.assertSuccesses(world, peer.counter(OpFlags.REMOTE_WRITE), action == Action.READ ? 0 : 1);
        });
    }

    @Case(name = "remote-fetch", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.ATOMIC_REMOTE_COUNT)
    void howAFetchIsCountedAtItsTarget(World world, @Needs({COUNTER, RMA_EVENT}) Setup setup) {
        Network network = Action.FETCH.network(world, setup);
        Action.FETCH.performed(network, Call.PLAIN, Size.ONE);
        network.quiesce();
        network.on(TARGET, peer -> {
            throw Ending.observed(
                    "a fetch counted as " + peer.counter(OpFlags.REMOTE_READ).cntrRead() + " read and "
                            + peer.counter(OpFlags.REMOTE_WRITE).cntrRead() + " write");
        });
    }

    @Case(name = "visible", ranks = 2)
    @Verifies(Rules.CNTR_READ_VISIBLE)
    void whatIsCountedAtTheTargetIsInPlace(
            World world,
            @Needs(COUNTER) Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"send", "write"}) Action action,
            @Sweep(names = {"page", "large"}) Size size) {
        Network network = action.network(world, action == Action.WRITE ? setup.with(Need.RMA_EVENT) : setup);
        Action.Begun begun = action.begin(network, Call.PLAIN, size);
        network.on(TARGET, peer -> {
            Counts.await(world, peer.counter(action == Action.WRITE ? OpFlags.REMOTE_WRITE : OpFlags.RECV), 1);
            begun.assertData();
        });
        begun.finish();
    }

    @Case(name = "bytes", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CNTR_READ_BYTES)
    void aByteCounterGrowsByTheLength(
            World world,
            @Needs(BYTE_COUNTER) Setup setup,
            @Sweep(names = {"send", "tagged_send", "write", "read"}) Action action,
            @Sweep(names = {"page", "rendezvous"}) Size size) {
        Network network = action.network(world, setup);
        action.performed(network, Call.PLAIN, size);
        own(network, action).ifPresent(it -> Counts.assertSuccesses(world, it, size.bytes(network.node)));
    }

    @Case(name = "progress", ranks = 2)
    @Verifies(Rules.CNTR_READ_PROGRESS)
    void readingACounterIsProgressEnough(
            @Needs({MSG, COUNTER}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"manual"}) Progress progress,
            @Sweep(names = {"one", "large"}) Size size) {
        network.warmUp();
        Transfer transfer = network.message(network.payload(size), size.bytes(network.node), EXPECTED);
        network.peer.pause(true);
        Counter counter = own(network, Action.SEND).orElseThrow();
        Counts.await(network.world, counter, 2);
        network.peer.pause(false);
        network.finish(transfer, network.payload(size));
    }

    @Case(name = "wait", ranks = 2)
    @Verifies(Rules.CNTR_WAIT_WAKES)
    void aTransferEndsAWait(
            @Needs({MSG, COUNTER}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"unspec", "fd", "yield"}) WaitObj wait,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        network.warmUp();
        Transfer transfer = network.post(
                EXPECTED,
                () -> {
                    network.world.settle(Network.MOMENT);
                    return network.peer.send(network.payload(size));
                },
                () -> network.peer.receive(size.bytes(network.node)));
        Counter counter = own(network, Action.SEND).orElseThrow();
        assertThat(Stopwatch.wakes(network.world, limit -> counter.cntrWait(2, limit)))
                .is(Errno.SUCCESS.value());
        counter.cntrRead();
        assertThat(network.world.recorder().returned()).isAtLeast(2);
        network.finish(transfer, network.payload(size));
    }

    /** The counter that an action adds to in this rank. */
    private static Optional<Counter> own(Network network, Action action) {
        return network.is(SOURCE)
                ? Optional.of(network.peer.counter(action.direction()))
                : Optional.of(network.peer.counter(OpFlags.RECV))
                        .filter(_ -> action.direction().equals(OpFlags.SEND));
    }
}
