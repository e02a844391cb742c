package dev.accord.internal.conformance.fabric.rma;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.DELIVERY_COMPLETE;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.internal.results.Payload;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Accesses that the target must refuse. */
@Group("fabric/rma")
final class ProtectionCases {
    /** How much of an access that runs over an end lies outside. */
    private static final long OUTSIDE = 16;

    /** What is wrong with an access. */
    enum Flaw {
        KEY,
        ACCESS,
        BEFORE_START,
        PAST_END
    }

    @Case(name = "write-wrong-key", ranks = 2)
    @Verifies(Rules.WRITE_KEY)
    void aWriteWithAWrongKeyChangesNothing(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        write(network, Flaw.KEY, size, Transfer::outcome)
                .ifPresent(it -> it.assertUntouched("the region, after a write with a wrong key"));
    }

    @Case(name = "write-no-access", ranks = 2)
    @Verifies(Rules.WRITE_ACCESS)
    void aWriteToAReadOnlyRegionChangesNothing(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"one", "rendezvous"}) Size size) {
        write(network, Flaw.ACCESS, size, Transfer::outcome)
                .ifPresent(it -> it.assertUntouched("the region, which allows only reads"));
    }

    @Case(name = "write-outside", ranks = 2)
    @Verifies(Rules.WRITE_BOUNDS)
    void aWriteStaysInsideItsRegion(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"before_start", "past_end"}) Flaw flaw) {
        write(network, flaw, Size.PAGE, Transfer::outcome)
                .ifPresent(it -> it.assertUntouchedOutside(0, it.body.size()));
    }

    @Case(name = "write-refused", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.WRITE_REFUSED)
    void aRefusedWriteDoesNotSucceed(
            @Needs({RMA, DELIVERY_COMPLETE}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"key", "access", "past_end"}) Flaw flaw) {
        write(
                network,
                flaw,
                Size.PAGE,
                it -> it.endSomehow().ifPresent(entry -> assertThat(entry).failed()));
    }

    @Case(name = "write-refusal", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.WRITE_REFUSAL)
    void whatARefusedWriteReports(
            @Needs({RMA, DELIVERY_COMPLETE}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint) {
        write(network, Flaw.KEY, Size.ONE, it -> {
            throw Ending.observed("under DELIVERY_COMPLETE, a wrong key gave " + it.outcome());
        });
    }

    @Case(name = "read-wrong-key", ranks = 2)
    @Verifies(Rules.READ_KEY)
    void aReadWithAWrongKeyYieldsNothing(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint) {
        read(
                network,
                Flaw.KEY,
                (window, read) -> assertThat(read.data().slice(0, OUTSIDE), "the buffer, after a read with a wrong key")
                        .doesNotHold(window.initial().part(0, OUTSIDE)));
    }

    @Case(name = "read-no-access", ranks = 2)
    @Verifies(Rules.READ_ACCESS)
    void aReadFromAWriteOnlyRegionYieldsNothing(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint) {
        read(
                network,
                Flaw.ACCESS,
                (window, read) -> assertThat(read.data().slice(0, OUTSIDE), "the buffer, after a read without access")
                        .doesNotHold(window.initial().part(0, OUTSIDE)));
    }

    @Case(name = "read-outside", ranks = 2)
    @Verifies(Rules.READ_BOUNDS)
    void aReadYieldsNothingFromOutsideItsRegion(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"before_start", "past_end"}) Flaw flaw) {
        read(network, flaw, (window, read) -> {
            long length = window.initial().length();
            assertThat(
                            read.data().slice(flaw == Flaw.PAST_END ? length - OUTSIDE : 0, OUTSIDE),
                            "the buffer, after a read outside the region")
                    .doesNotHold(window.initial().part(flaw == Flaw.PAST_END ? length : -OUTSIDE, OUTSIDE));
        });
    }

    @Case(name = "read-refused", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.READ_REFUSED)
    void aRefusedReadDoesNotSucceed(
            @Needs(RMA) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep(names = {"key", "access", "past_end"}) Flaw flaw) {
        read(
                network,
                flaw,
                (_, read) ->
                        read.endSomehow().ifPresent(entry -> assertThat(entry).failed()));
    }

    /** Gives the target its memory, once the write has had its chance. */
    private static Optional<Guarded> write(Network network, Flaw flaw, Size size, Consumer<Transfer> atSource) {
        network.spoil();
        Payload data = network.payload(size);
        Window window = network.window(data.length(), flaw == Flaw.ACCESS ? OpFlags.REMOTE_READ : OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> atSource.accept(peer.write(data, place(window, flaw))));
        network.quiesce();
        return Optional.ofNullable(window.memory());
    }

    /** What a failed read leaves in its buffer is open, so long as it is not the target's data. */
    private static void read(Network network, Flaw flaw, BiConsumer<Window, Transfer> atSource) {
        Window window = network.window(128, flaw == Flaw.ACCESS ? OpFlags.REMOTE_WRITE : OpFlags.REMOTE_READ);
        network.on(SOURCE, peer -> {
            Transfer read = peer.read(128, place(window, flaw));
            var _ = read.endSomehow();
            atSource.accept(window, read);
        });
    }

    private static Window.Place place(Window window, Flaw flaw) {
        return switch (flaw) {
            case KEY -> window.at(0).withWrongKey();
            case ACCESS -> window.at(0);
            case BEFORE_START -> window.at(-OUTSIDE);
            case PAST_END -> window.at(OUTSIDE);
        };
    }
}
