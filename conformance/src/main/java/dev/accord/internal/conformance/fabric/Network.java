package dev.accord.internal.conformance.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.model.Primitive;
import dev.accord.internal.results.Payload;
import dev.accord.internal.results.Term;
import dev.accord.runtime.Value;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Two ranks whose endpoints know each other. Every rank makes the same calls on it. */
final class Network {
    static final int SOURCE = 0;
    static final int TARGET = 1;

    /** When a message arrives. */
    enum Arrival {
        /** Its receive is already posted. */
        EXPECTED,
        EARLY
    }

    /** This rank's end. */
    final Peer peer;

    /** Each rank's endpoint name. */
    final List<Buffer> names;

    private final World world;

    Network(World world, Peer peer) {
        this.world = world;
        this.peer = peer;
        this.names = Stream.of(SOURCE, TARGET)
                .map(rank -> world.shareBytes("peer", rank, peer::name))
                .toList();
        peer.meet(names.get(world.rank() == SOURCE ? TARGET : SOURCE));
        world.barrier();
    }

    void on(int rank, Consumer<Peer> action) {
        if (world.rank() == rank) {
            action.accept(peer);
        }
    }

    Payload payload(long size) {
        return world.payload("payload", size);
    }

    /** Sends one message from the source to the target, and gives each rank its own transfer, not yet completed. */
    Transfer message(Payload message, long room, Arrival arrival) {
        return messages(List.of(message), room, arrival).getFirst();
    }

    List<Transfer> messages(List<Payload> messages, long room, Arrival arrival) {
        boolean first = world.rank() == (arrival == Arrival.EARLY ? SOURCE : TARGET);
        Supplier<List<Transfer>> post = () -> messages.stream()
                .map(it -> world.rank() == SOURCE ? peer.send(it) : peer.receive(room))
                .toList();
        List<Transfer> transfers = first ? post.get() : List.of();
        world.barrier();
        if (arrival == Arrival.EARLY) {
            world.settle();
        }
        return first ? transfers : post.get();
    }

    /** Registers a region at the target, and tells the source how to reach it. */
    Window window(long size, OpFlags access) {
        return world.setUp(() -> {
            Guarded memory = world.rank() == TARGET ? new Guarded(world, "window", size) : null;
            long key = world.shareInteger("Key", 0, TARGET, () -> {
                peer.node.register(requireNonNull(memory).body, access).mrKey();
                return world.recorder().returned();
            });
            long base = world.shareInteger(
                    "RemoteAddr", size + Guarded.GUARD, TARGET, () -> base(requireNonNull(memory).body));
            return new Window(base, key, Guarded.initial(world, "window", size), memory);
        });
    }

    void barrier() {
        world.barrier();
    }

    /** Waits for both ranks, and then gives whatever is still under way the time to land. */
    void quiesce() {
        world.barrier();
        world.settle();
    }

    private Observed base(Buffer region) {
        boolean virtual = peer.node.demands(MrMode.VIRT_ADDR);
        return new Observed(
                world.recorder(),
                "base",
                Primitive.U64,
                virtual ? new Term.AddressOf(region.start()) : new Term.Int(0),
                new Value.Int(virtual ? region.memory().address() : 0));
    }
}
