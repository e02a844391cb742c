package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.DeviceCounter;
import dev.accord.fabric.DeviceEndpoint;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import dev.accord.runtime.InOut;

/** The source's endpoint as a kernel uses it: its handles, a registered buffer and the target's address, all in device memory. */
final class DevicePeer {
    private static final long LONGEST_LOOK_UP = 256;

    private final World world;
    private final DeviceEndpoint endpoint;
    private final DeviceCounter counter;
    private final Buffer source;
    private final Buffer descriptor;
    private final Buffer target;

    private DevicePeer(Peer peer, Payload data) {
        world = peer.node.world;
        endpoint = new DeviceEndpoint(
                world.allocateShared("device_ep", DeviceEndpoint.STORAGE).pointer());
        peer.endpoint.epExportXpu(OpFlags.NONE, endpoint);
        counter = new DeviceCounter(
                world.allocateShared("device_counter", DeviceCounter.STORAGE).pointer());
        peer.counter(OpFlags.WRITE).cntrExportXpu(OpFlags.NONE, counter);
        source = world.allocateShared("source", data.length());
        source.fill(data);
        descriptor = world.allocateShared("descriptor", LONGEST_LOOK_UP);
        peer.node
                .register(source, OpFlags.WRITE)
                .mrGetXpuDesc(descriptor.memory(), new InOut(LONGEST_LOOK_UP), OpFlags.XPU, peer.accelerator());
        target = world.allocateShared("target", LONGEST_LOOK_UP);
        peer.av().avLookup2(peer.other(), target.memory(), new InOut(LONGEST_LOOK_UP), OpFlags.XPU, peer.accelerator());
    }

    static DevicePeer of(Peer peer, Payload data) {
        return peer.node.world.setUp(() -> new DevicePeer(peer, data));
    }

    /** Has each work-item write its share of the data, and gives what each call returned. */
    Buffer writeBlocks(int items, Window.Place to) {
        Buffer results = world.allocateShared("results", (long) items * Long.BYTES);
        world.launch(
                items,
                PostingKernels.writeBlocks(
                        endpoint,
                        source.pointer(),
                        source.size() / items,
                        descriptor.pointer(),
                        target.pointer(),
                        to.address(),
                        to.key(),
                        results.pointer()));
        return results;
    }

    /** Gives the counter's value after each round's wait. */
    Buffer writeAndWait(int rounds, Window.Place to) {
        Buffer seen = world.allocateShared("seen", (long) rounds * Long.BYTES);
        world.launch(
                1,
                PostingKernels.writeAndWait(
                        endpoint,
                        counter,
                        source.pointer(),
                        source.size(),
                        descriptor.pointer(),
                        target.pointer(),
                        to.address(),
                        to.key(),
                        rounds,
                        seen.pointer()));
        return seen;
    }

    /** The counter's value, once it has reached a number or has had its time to. The host may not read it. */
    Observed counted(long least) {
        Buffer value = world.allocateShared("count", Long.BYTES);
        for (long tries = World.PATIENCE.dividedBy(World.SETTLING);
                tries > 0 && value.longAt(0, "").bits() < least;
                tries--) {
            world.settle();
            world.launch(1, PostingKernels.readCounter(counter, value.pointer()));
        }
        return value.longAt(0, "fi_xpu_cntr_read");
    }
}
