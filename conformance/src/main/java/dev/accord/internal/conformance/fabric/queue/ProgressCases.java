package dev.accord.internal.conformance.fabric.queue;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Progress;
import dev.accord.fabric.Rules;
import dev.accord.fabric.Threading;
import dev.accord.internal.conformance.fabric.Action;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Peer;
import dev.accord.internal.conformance.fabric.Setup;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sharing;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Who moves transfers along, and from how many threads. */
@Group("fabric/cq")
final class ProgressCases {
    private static final int THREADS = 3;
    private static final int ROUNDS = 12;

    @Case(name = "manual", ranks = 2)
    @Verifies(Rules.CQ_READ_PROGRESS)
    void readsOfNoEntryAreProgressEnough(
            World world,
            @Needs Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"manual"}) Progress progress,
            @Sweep(names = {"send", "write"}) Action action,
            @Sweep(names = {"one", "large"}) Size size) {
        Network network = action.network(world, setup);
        Action.Begun begun = action.begin(network, Call.PLAIN, size);
        // Until the data is there, neither end reads with any other count.
        begun.awaitData();
        network.barrier();
        begun.finish();
    }

    @Case(name = "automatic", ranks = 2)
    @Verifies(Rules.CQ_READ_AUTOMATIC)
    void aTransferNeedsNoCallsAtItsTarget(
            World world,
            @Needs Setup setup,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"auto"}) Progress progress,
            @Sweep(names = {"send", "write", "read"}) Action action,
            @Sweep(names = {"one", "large"}) Size size) {
        Network network = action.network(world, setup);
        Action.Begun begun = action.begin(network, Call.PLAIN, size);
        network.on(Network.SOURCE, _ -> begun.finish());
        network.barrier();
        begun.finish();
    }

    static boolean worthwhile(Threading threading, Family family) {
        return family == Family.UNTAGGED || threading.equals(Threading.SAFE);
    }

    @Case(name = "threads", ranks = 2, where = "worthwhile")
    @Verifies(Rules.CQ_READ_THREADS)
    void threadsPostAndReadAtOnce(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"safe", "domain", "completion", "fid", "endpoint"}) Threading threading,
            @Sweep Family family) {
        boolean shared = threading.equals(Threading.SAFE) || threading.equals(Threading.DOMAIN);
        List<Network> own = shared ? Collections.nCopies(THREADS, network) : List.of(network, network.another(false));
        own.stream().distinct().forEach(Network::warmUp);
        World world = network.world;
        world.inParallel(
                own.size(),
                !shared ? Sharing.APART : threading.equals(Threading.SAFE) ? Sharing.FREE : Sharing.SERIALIZED,
                thread -> {
                    Peer peer = own.get(thread).peer;
                    if (!shared) {
                        Stream.of(OpFlags.SEND, OpFlags.RECV)
                                .forEach(direction -> world.driveProgressWith(peer.queue(direction)::drive));
                    }
                    // Any thread's receive may take an untagged message, so those are all alike.
                    Call call = family == Family.TAGGED ? Call.PLAIN.tagged(thread) : Call.PLAIN;
                    for (int round = 0; round < ROUNDS; round++) {
                        Payload message = family == Family.TAGGED
                                ? world.payload(thread + "/" + round, round % 3 == 0 ? 20_000 : 200)
                                : network.payload(200);
                        Transfer receive = peer.receive(call, message.length());
                        Transfer send = peer.send(call, message);
                        assertThat(send.complete()).carriesContextOf(send);
                        assertThat(receive.completeWith(message)).carriesContextOf(receive);
                    }
                });
        network.quiesce();
        own.forEach(it -> Stream.of(OpFlags.SEND, OpFlags.RECV)
                .forEach(direction -> it.peer.queue(direction).assertEmpty("fi_cq_read after all had completed")));
    }
}
