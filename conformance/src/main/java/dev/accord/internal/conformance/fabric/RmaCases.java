package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.DELIVERY_COMPLETE;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;

import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Questions;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;

@Group("fabric/rma")
final class RmaCases {
    /** Odd, so that nothing is aligned by luck. */
    private static final long OFFSET = 37;

    @Case(name = "write", ranks = 2)
    @Verifies(Rules.WRITE_DATA)
    void aWriteLandsAtItsAddress(@Needs(RMA) Network network, @Sweep({1, 4097, 1 << 20}) int size) {
        Window window = network.window(size + 2 * OFFSET, OpFlags.REMOTE_WRITE);
        network.on(
                SOURCE,
                peer -> peer.write(network.payload(size), window.at(OFFSET)).complete());
        network.barrier();
        network.on(TARGET, _ -> {
            assertThat(window.local().body.slice(OFFSET, size), "the region").comesToHold(network.payload(size));
            window.local().assertUntouchedOutside(OFFSET, size);
        });
    }

    @Case(name = "write-context", ranks = 2)
    @Verifies(Rules.WRITE_CONTEXT)
    void aWriteCompletesWithItsContext(@Needs(RMA) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> {
            Transfer write = peer.write(network.payload(64), window.at(0));
            assertThat(write.complete()).carriesContextOf(write);
        });
    }

    @Case(name = "write-flags", ranks = 2)
    @Verifies(Rules.WRITE_FLAGS)
    void aWriteCompletesAsAWrite(@Needs(RMA) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_WRITE);
        network.on(
                SOURCE,
                peer -> assertThat(peer.write(network.payload(64), window.at(0)).complete())
                        .hasFlags(OpFlags.WRITE));
    }

    @Case(name = "write-wrong-key", ranks = 2)
    @Verifies(Rules.WRITE_KEY)
    void aWriteWithAWrongKeyChangesNothing(@Needs(RMA) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_WRITE);
        network.on(
                SOURCE,
                peer -> peer.write(network.payload(64), window.at(0).withWrongKey())
                        .outcome());
        network.quiesce();
        network.on(TARGET, _ -> window.local().assertUntouched("the region, after a write with a wrong key"));
    }

    @Case(name = "write-no-access", ranks = 2)
    @Verifies(Rules.WRITE_ACCESS)
    void aWriteToAReadOnlyRegionChangesNothing(@Needs(RMA) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_READ);
        network.on(SOURCE, peer -> peer.write(network.payload(64), window.at(0)).outcome());
        network.quiesce();
        network.on(TARGET, _ -> window.local().assertUntouched("the region, which allows only reads"));
    }

    @Case(name = "write-past-end", ranks = 2)
    @Verifies(Rules.WRITE_BOUNDS)
    void aWriteStopsAtTheEndOfItsRegion(@Needs(RMA) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_WRITE);
        network.on(
                SOURCE, peer -> peer.write(network.payload(32), window.at(48)).outcome());
        network.quiesce();
        network.on(TARGET, _ -> window.local().assertUntouchedOutside(0, 64));
    }

    @Case(name = "write-refusal", ranks = 2)
    @Observes(Questions.WRITE_REFUSAL)
    void whatARefusedWriteReports(@Needs({RMA, DELIVERY_COMPLETE}) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> {
            throw Ending.observed("under DELIVERY_COMPLETE, a wrong key gave "
                    + peer.write(network.payload(64), window.at(0).withWrongKey())
                            .outcome());
        });
    }

    @Case(name = "read", ranks = 2)
    @Verifies(Rules.READ_DATA)
    void aReadFetchesFromItsAddress(@Needs(RMA) Network network, @Sweep({1, 4097, 1 << 20}) int size) {
        Window window = network.window(size + 2 * OFFSET, OpFlags.REMOTE_READ);
        network.on(SOURCE, peer -> {
            Transfer read = peer.read(size, window.at(OFFSET));
            read.complete();
            assertThat(read.data().body, "the buffer").holds(window.initial().part(OFFSET, size));
            read.data().assertUntouchedOutside(0, size);
        });
    }

    @Case(name = "read-context", ranks = 2)
    @Verifies(Rules.READ_CONTEXT)
    void aReadCompletesWithItsContext(@Needs(RMA) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_READ);
        network.on(SOURCE, peer -> {
            Transfer read = peer.read(64, window.at(0));
            assertThat(read.complete()).carriesContextOf(read);
        });
    }

    @Case(name = "read-flags", ranks = 2)
    @Verifies(Rules.READ_FLAGS)
    void aReadCompletesAsARead(@Needs(RMA) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_READ);
        network.on(
                SOURCE,
                peer -> assertThat(peer.read(64, window.at(0)).complete()).hasFlags(OpFlags.READ));
    }

    @Case(name = "read-wrong-key", ranks = 2)
    @Verifies(Rules.READ_KEY)
    void aReadWithAWrongKeyYieldsNothing(World world, @Needs(RMA) Network network) {
        Window window = network.window(64, OpFlags.REMOTE_READ);
        network.on(SOURCE, peer -> {
            Transfer read = peer.read(64, window.at(0).withWrongKey());
            var _ = read.endSomehow();
            world.settle();
            // What a failed read leaves in its buffer is open, so long as it is not the region's data.
            assertThat(read.data().body, "the buffer, after a read with a wrong key")
                    .doesNotHold(window.initial());
        });
    }
}
