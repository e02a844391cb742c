package dev.accord.internal.conformance.fabric.queue;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.SELECTIVE;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.CqErrEntry;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Completion;
import dev.accord.internal.conformance.fabric.CompletionQueue;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Failed transfers. */
@Group("fabric/cq")
final class FailureCases {
    static boolean usual(EpType endpoint, Family family) {
        return family.suits(endpoint);
    }

    @Case(name = "failure", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_READ_FAILURE)
    void aFailureStopsReadsUntilItIsTaken(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Failure failure) {
        failure.cause(network, Call.PLAIN).ifPresent(receive -> {
            failure.await(network, receive.queue());
            assertThat(receive.queue().read().as("a second fi_cq_read")).is(Errno.EAVAIL.value());
            receive.ending();
            receive.queue().assertEmpty("fi_cq_read after fi_cq_readerr");
        });
    }

    @Case(name = "error-code", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_READERR_POSITIVE)
    void aFailuresCodeIsPositive(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Failure failure) {
        failure.check(network, (_, entry) -> assertThat(entry.field("err")).isPositive());
    }

    @Case(name = "error-buffer", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_READERR_OWN_BUFFER)
    void aFailuresDetailStaysWithinTheCallersBuffer(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Failure failure) {
        network.spoil();
        failure.cause(network, Call.PLAIN).ifPresent(receive -> {
            World world = network.world;
            CompletionQueue queue = world.setUp(() -> {
                failure.await(network, receive.queue());
                return receive.queue();
            });
            Guarded room = new Guarded(world, "err_data", 4);
            queue.cq.cqReaderr(
                    OpFlags.NONE,
                    CqErrEntry.builder()
                            .errData(room.body.memory())
                            .errDataSize(room.body.size())
                            .build());
            Observed entry = world.recorder().output("buf");
            Observed copied = entry.field("err_data_size");
            if (copied.bits() != 0) {
                assertThat(entry.field("err_data")).pointsTo(room.body);
            }
            if (copied.bits() > room.body.size()) {
                assertThat(copied).is(room.body.size());
            }
            room.assertUntouchedOutside(0, copied.bits());
        });
    }

    @Case(name = "error-context", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.CQ_READERR_CONTEXT)
    void aFailureHasItsContext(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep Failure failure) {
        failure.check(network, (receive, entry) -> assertThat(entry).carriesContextOf(receive));
    }

    @Case(name = "error-flags", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.CQ_READERR_FLAGS)
    void aFailureHasItsDirection(
            @Needs Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family,
            @Sweep Failure failure) {
        failure.check(network, (_, entry) -> assertThat(entry).isOnly(OpFlags.RECV, family.flag()));
    }

    @Case(name = "error-once", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_READERR_ONCE)
    void aFailureIsTakenOnce(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        Failure.CANCELLATION.check(network, (receive, _) -> {
            assertThat(network.world.recorder().returned()).is(1);
            assertThat(network.world
                            .attempt(() -> receive.queue().cq.cqReaderr(OpFlags.NONE))
                            .as("a second fi_cq_readerr"))
                    .is(Errno.EAGAIN.value());
        });
    }

    @Case(name = "error-text", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_STRERROR_TEXT)
    void aFailureCanBePutIntoWords(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep({4, 256}) int room) {
        Failure.CANCELLATION.check(network, (receive, entry) -> {
            Guarded text = new Guarded(network.world, "text", room);
            MemorySegment details = entry.field("err_data").value().isNull()
                    ? null
                    : entry.field("err_data").value().asMemory();
            if (receive.queue().cq.cqStrerror((int) entry.field("prov_errno").bits(), details, text.body.memory(), room)
                    == null) {
                assertThat(network.world.recorder().returned()).isNot(0);
            }
            text.assertUntouchedOutside(0, room);
        });
    }

    @Case(name = "no-failure", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_READERR_EMPTY)
    void aQueueWithNoFailureAsksForARetry(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep boolean withSuccess) {
        Optional<Transfer> transfer =
                withSuccess ? Optional.of(network.message(network.payload(8), 8, EXPECTED)) : Optional.empty();
        network.quiesce();
        assertThat(network.world.attempt(() -> network.peer
                        .queue(network.is(TARGET) ? OpFlags.RECV : OpFlags.SEND)
                        .cq
                        .cqReaderr(OpFlags.NONE)))
                .is(Errno.EAGAIN.value());
        transfer.ifPresent(it -> network.finish(it, network.payload(8)));
    }

    @Case(name = "around-failure", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.CQ_READ_AROUND_FAILURE)
    void successesAroundAFailureAreKept(
            @Needs(MSG) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint) {
        List<Transfer> receives = network.is(TARGET)
                ? IntStream.range(0, 3)
                        .mapToObj(_ -> network.peer.receive(8).unwatched())
                        .toList()
                : List.of();
        for (int i = 0; i < 2; i++) {
            network.barrier();
            network.on(SOURCE, peer -> peer.send(network.payload(8)).complete());
            network.quiesce();
            if (i == 0 && network.is(TARGET)) {
                network.cancel(receives.get(2).context());
            }
        }
        network.on(TARGET, peer -> {
            List<Completion> entries = ReadCases.batches(network.world, peer.queue(OpFlags.RECV), 3, 4);
            receives.subList(0, 2)
                    .forEach(it -> assertThat(ReadCases.entryOf(it, entries))
                            .succeeded()
                            .carriesContextOf(it));
        });
    }

    @Case(name = "selective-failure", ranks = 2, where = "usual", as = Placement.THREADS)
    @Verifies(Rules.CQ_READ_SELECTIVE_FAILURE)
    void aFailureIsReportedWhereASuccessIsNot(
            @Needs(SELECTIVE) Network network,
            @Sweep(
                            names = {"rdm", "msg", "dgram"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Family family) {
        // Whether a truncation is a failure is the provider's choice, so one that asks for its entry finds that out.
        Failure.TRUNCATION
                .cause(network, Call.with(OpFlags.COMPLETION))
                .ifPresent(it -> Failure.TRUNCATION.await(network, it.queue()));
        Network unasked = network.another(false);
        Failure.TRUNCATION
                .cause(unasked, Call.with(OpFlags.NONE))
                .ifPresent(it -> assertThat(it.queue().next()).failed());
    }
}
