package dev.accord.internal.conformance.fabric.atomic;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.ATOMIC;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.fabric.atomic.TransferCases.BOTH;
import static dev.accord.internal.conformance.fabric.atomic.TransferCases.BYTES;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Atomics;
import dev.accord.internal.conformance.fabric.Atomics.Kind;
import dev.accord.internal.conformance.fabric.Call;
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
import java.util.List;
import java.util.function.Consumer;

/** Atomics that a provider must not carry out: those that a region does not allow, and those that it does not offer. */
@Group("fabric/atomic")
final class RefusalCases {
    /** What is wrong with an atomic. */
    enum Flaw {
        KEY,
        ACCESS,
        PAST_END
    }

    @Case(name = "protected", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMIC_PROTECTED)
    void aRefusedAtomicChangesNothing(
            @Needs(ATOMIC) Network network, @Sweep(names = {"base", "compare"}) Kind kind, @Sweep Flaw flaw) {
        network.spoil();
        Window window = network.window(BYTES, flaw == Flaw.ACCESS ? OpFlags.REMOTE_READ : BOTH);
        long offset = flaw == Flaw.PAST_END ? 8 : 0;
        Window.Place place = flaw == Flaw.KEY ? window.at(0).withWrongKey() : window.at(offset);
        network.on(
                SOURCE,
                peer -> Atomics.swap(peer, kind)
                        .replace(
                                Call.PLAIN,
                                window.initial().part(offset, BYTES),
                                network.payload(BYTES),
                                List.of(place.stretch(BYTES)))
                        .outcome());
        network.quiesce();
        network.on(TARGET, _ -> window.local().assertUntouchedOutside(0, flaw == Flaw.PAST_END ? BYTES : 0));
    }

    @Case(name = "fetch-no-access", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.FETCH_ATOMIC_ACCESS)
    void nothingIsFetchedFromAWriteOnlyRegion(
            @Needs(ATOMIC) Network network, @Sweep(names = {"fetch", "compare"}) Kind kind) {
        Window window = network.window(BYTES, OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> {
            Transfer fetch = Atomics.swap(peer, kind)
                    .replace(
                            Call.PLAIN,
                            window.initial(),
                            network.payload(BYTES),
                            List.of(window.at(0).stretch(BYTES)));
            var _ = fetch.endSomehow();
            assertThat(fetch.data().slice(0, BYTES), "the result").doesNotHold(window.initial());
        });
    }

    @Case(name = "unsupported", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMIC_UNSUPPORTED)
    void anOperationThatIsNotOfferedIsRefused(@Needs(ATOMIC) Network network) {
        Atomics meaningless = new Atomics(network.peer, Kind.BASE, Datatype.FLOAT, Float.BYTES, AtomicOp.BOR);
        if (meaningless.valid().bits() == 0) {
            throw Ending.unsupported("the provider offers even BOR on FLOAT");
        }
        offer(network, meaningless, Float.BYTES, transfer -> {
            if (transfer.endSomehow()
                    .filter(it -> it.error().equals(Errno.EOPNOTSUPP))
                    .isEmpty()) {
                assertThat(transfer.posted()).is(Errno.EOPNOTSUPP.value());
            }
        });
    }

    @Case(name = "too-many", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.ATOMIC_TOO_MANY)
    void whatTooManyElementsGive(@Needs(ATOMIC) Network network) {
        Atomics atomics = Atomics.swap(network.peer, Kind.BASE);
        long limit = atomics.limit().bits();
        if (Long.compareUnsigned(limit, Size.LARGE.bytes(network.node)) > 0) {
            throw Ending.unsupported("the provider's limit is too high to pass");
        }
        offer(network, atomics, (limit + 1) * Integer.BYTES, transfer -> {
            throw Ending.observed("one element too many gave " + transfer.outcome());
        });
    }

    /** Posts an atomic that the provider has said it cannot do. */
    private static void offer(Network network, Atomics atomics, long bytes, Consumer<Transfer> atSource) {
        network.spoil();
        Window window = network.window(bytes, BOTH);
        network.on(
                SOURCE,
                _ -> atSource.accept(atomics.post(
                        Call.PLAIN, _ -> {}, _ -> {}, List.of(window.at(0).stretch(bytes)))));
    }
}
