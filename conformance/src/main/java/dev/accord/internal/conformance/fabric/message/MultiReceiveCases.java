package dev.accord.internal.conformance.fabric.message;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.MULTI_RECV;
import static dev.accord.internal.conformance.fabric.Need.SELECTIVE;
import static dev.accord.internal.conformance.fabric.Need.TAGGED;
import static dev.accord.internal.conformance.fabric.Need.TAGGED_MULTI_RECV;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Completion;
import dev.accord.internal.conformance.fabric.Need;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Network.Arrival;
import dev.accord.internal.conformance.fabric.Setup;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One buffer for several messages. */
@Group("fabric/msg")
final class MultiReceiveCases {
    /** A multiple of any likely alignment. After the fourth, just under the endpoint's minimum is left. */
    private static final long SIZE = 192;

    private static final int FIT = 4;

    /** The receive, and the entries of its messages and of its release. */
    private record Filled(Transfer receive, List<Completion> entries) {}

    static boolean usual(EpType endpoint, Arrival arrival) {
        return arrival.suits(endpoint);
    }

    @Case(name = "multi", ranks = 2, where = "usual")
    @Verifies(Rules.RECVMSG_MULTI)
    void messagesLieOneAfterAnother(
            @Needs({MSG, MULTI_RECV}) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Arrival arrival) {
        checkPlaces(network, arrival);
    }

    @Case(name = "multi-tagged", ranks = 2)
    @Verifies(Rules.TRECVMSG_MULTI)
    void taggedMessagesLieOneAfterAnother(@Needs({TAGGED, TAGGED_MULTI_RECV}) Network network, @Sweep Arrival arrival) {
        checkPlaces(network, arrival);
    }

    @Case(name = "multi-release", ranks = 2, where = "usual")
    @Verifies(Rules.RECVMSG_MULTI_RELEASE)
    void theBufferIsReleasedOnceWhenItIsNearlyFull(
            World world,
            @Needs({MSG, MULTI_RECV}) Setup setup,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep boolean ownMinimum,
            @Sweep Arrival arrival) {
        Network network = Network.of(world, ownMinimum ? setup.with(Need.OWN_MINIMUM) : setup);
        fill(network, arrival, true).ifPresent(filled -> {
            filled.entries()
                    .subList(0, filled.entries().size() - 1)
                    .forEach(it -> assertThat(it).lacksFlags(OpFlags.MULTI_RECV));
            assertThat(filled.entries().getLast()).hasFlags(OpFlags.MULTI_RECV).carriesContextOf(filled.receive());
        });
        network.finish(network.message(network.payload(16), 16, EXPECTED), network.payload(16));
    }

    @Case(name = "multi-entry", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.RECVMSG_RELEASE_ENTRY)
    void howTheReleaseIsReported(
            @Needs({MSG, MULTI_RECV}) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        network.world.setUp(() -> fill(network, EXPECTED, true)).ifPresent(filled -> {
            throw Ending.observed(
                    filled.entries().size() > FIT
                            ? "the release has an entry of its own"
                            : "the last message has the flag");
        });
    }

    @Case(name = "multi-selective", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.RECVMSG_MULTI_SELECTIVE)
    void theReleaseIsReportedWhereSuccessesAreNot(
            @Needs({MSG, MULTI_RECV, SELECTIVE}) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        network.spoil();
        List<Transfer> transfers = post(network, EXPECTED, OpFlags.COMPLETION);
        network.on(SOURCE, _ -> transfers.forEach(Transfer::complete));
        network.on(TARGET, peer -> {
            Completion entry = peer.queue(OpFlags.RECV).next();
            // Entries for the messages themselves are another rule's business.
            while (!entry.failed() && !entry.has(OpFlags.MULTI_RECV)) {
                entry = peer.queue(OpFlags.RECV).next();
            }
            assertThat(entry).succeeded().carriesContextOf(transfers.getFirst());
        });
    }

    private static void checkPlaces(Network network, Arrival arrival) {
        network.spoil();
        fill(network, arrival, false).ifPresent(filled -> {
            Buffer whole = filled.receive().data().buffers().getFirst();
            long length = network.node.prefix() + SIZE;
            long free = 0;
            for (Completion entry : filled.entries().stream()
                    .limit(FIT)
                    .sorted(Comparator.comparingLong(it -> it.field("buf").bits()))
                    .toList()) {
                long given = entry.field("buf").bits() - whole.memory().address();
                long at = given >= free && given <= whole.size() - length ? given : free;
                assertThat(entry)
                        .hasFlags(OpFlags.RECV)
                        .carriesContextOf(filled.receive())
                        .hasLength(length);
                assertThat(entry.field("buf")).pointsTo(whole.slice(at, length));
                assertThat(whole.slice(at + network.node.prefix(), SIZE), "a message")
                        .holds(network.payload(SIZE));
                free = at + length;
            }
            filled.receive().data().assertGuarded();
        });
    }

    private static List<Transfer> post(Network network, Arrival arrival, OpFlags sendFlags) {
        return network.post(
                arrival,
                () -> OptionCases.times(FIT, () -> network.peer.send(Call.with(sendFlags), network.payload(SIZE))),
                () -> List.of(network.peer
                        .receive(
                                Call.with(OpFlags.MULTI_RECV),
                                FIT * SIZE
                                        + (FIT - 1) * network.node.prefix()
                                        + Math.max(0, network.peer.minMultiRecv() - 1))
                        .unwatched()));
    }

    /** Gives nothing at the source. */
    private static Optional<Filled> fill(Network network, Arrival arrival, boolean toRelease) {
        List<Transfer> transfers = post(network, arrival, OpFlags.NONE);
        if (network.is(SOURCE)) {
            transfers.forEach(Transfer::complete);
            return Optional.empty();
        }
        List<Completion> entries = new ArrayList<>();
        while (entries.size() < FIT
                || (toRelease
                        && entries.size() == FIT
                        && entries.stream().noneMatch(it -> it.has(OpFlags.MULTI_RECV)))) {
            entries.add(network.peer.queue(OpFlags.RECV).next());
            assertThat(entries.getLast()).succeeded();
        }
        return Optional.of(new Filled(transfers.getFirst(), entries));
    }
}
