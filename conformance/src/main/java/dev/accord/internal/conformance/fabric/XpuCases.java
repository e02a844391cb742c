package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Need.XPU;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Counter;
import dev.accord.fabric.DeviceCounter;
import dev.accord.fabric.DeviceEndpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Mr;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import dev.accord.runtime.InOut;
import java.util.stream.IntStream;

@Group("fabric/xpu")
final class XpuCases {
    private static final long BLOCK = 24;

    @Case(name = "context")
    @Verifies(Rules.XPU_CTX_AVAILABLE)
    void aDomainWithXpuHasAContext(World world, @Needs({RMA, XPU}) Node node) {
        assertThat(node.offer.field("domain_attr").field("max_xpu_ctx_cnt")).isAtLeast(1);
        assertThat(world.attempt(node::accelerator)).is(Errno.SUCCESS.value());
    }

    @Case(name = "sizes", ranks = 2)
    @Verifies(Rules.XPU_CTX_QUERY_SIZES)
    void lookUpsHaveTheReportedSizes(World world, @Needs({RMA, XPU}) Network network) {
        network.on(SOURCE, peer -> {
            peer.accelerator().xpuCtxQuery();
            Observed reported = world.recorder().output("attr");
            Buffer answer = world.allocate("answer", 256);
            peer.av()
                    .avLookup2(
                            peer.other(), answer.memory(), new InOut(answer.size()), OpFlags.XPU, peer.accelerator());
            assertThat(world.recorder().output("len")).is(reported.field("av_addr_size"));
            Mr region = peer.node.register(world.allocateShared("region", 64), OpFlags.WRITE);
            region.mrGetXpuDesc(answer.memory(), new InOut(answer.size()), OpFlags.XPU, peer.accelerator());
            assertThat(world.recorder().output("len")).is(reported.field("mr_desc_size"));
        });
    }

    @Case(name = "short-look-up", ranks = 2)
    @Verifies(Rules.AV_LOOKUP2_SHORT)
    void aShortBufferIsToldTheSizeOfAnAddress(World world, @Needs({RMA, XPU}) Network network) {
        network.on(SOURCE, peer -> {
            Buffer answer = world.allocate("answer", 256);
            InOut length = new InOut(answer.size());
            peer.av().avLookup2(peer.other(), answer.memory(), length, OpFlags.XPU, peer.accelerator());
            Observed whole = world.recorder().output("len").as("as with a long buffer");
            length.set(length.get() - 1);
            assertThat(world.attempt(() -> peer.av()
                            .avLookup2(peer.other(), answer.memory(), length, OpFlags.XPU, peer.accelerator())))
                    .is(Errno.ETOOSMALL.value());
            assertThat(world.recorder().output("len")).is(whole);
        });
    }

    @Case(name = "export-host-endpoint", ranks = 2)
    @Verifies(Rules.EP_EXPORT_XPU_HOST_ENDPOINT)
    void aHostEndpointIsNotExported(World world, @Needs({RMA, XPU}) Network network) {
        network.on(TARGET, peer -> {
            DeviceEndpoint handle = new DeviceEndpoint(
                    world.allocate("handle", DeviceEndpoint.STORAGE).pointer());
            assertThat(world.attempt(() -> peer.endpoint.epExportXpu(OpFlags.NONE, handle)))
                    .is(Errno.EINVAL.value());
        });
    }

    @Case(name = "export-host-counter")
    @Verifies(Rules.CNTR_EXPORT_XPU_HOST_COUNTER)
    void aHostCounterIsNotExported(World world, @Needs({RMA, XPU}) Peer peer) {
        Counter counter = peer.node.counter();
        DeviceCounter handle = new DeviceCounter(
                world.allocate("handle", DeviceCounter.STORAGE).pointer());
        assertThat(world.attempt(() -> counter.cntrExportXpu(OpFlags.NONE, handle)))
                .is(Errno.EINVAL.value());
    }

    @Case(name = "write", ranks = 2)
    @Verifies(Rules.XPU_WRITE_DATA)
    void everyWorkItemsWriteLands(@Needs({RMA, XPU}) Network network, @Sweep({1, 64, 1000}) int items) {
        Payload data = network.payload(items * BLOCK);
        Window window = network.window(data.length() + 2 * BLOCK, OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> {
            Buffer results = DevicePeer.of(peer, data).writeBlocks(items, window.at(BLOCK));
            int worst = IntStream.range(0, items)
                    .filter(item -> results.longAt(item, "").bits() != 0)
                    .findFirst()
                    .orElse(0);
            assertThat(results.longAt(worst, "fi_xpu_write in work-item " + worst))
                    .is(0);
        });
        network.barrier();
        network.on(TARGET, _ -> {
            assertThat(window.local().body.slice(BLOCK, data.length()), "the region")
                    .comesToHold(data);
            window.local().assertUntouchedOutside(BLOCK, data.length());
        });
    }

    @Case(name = "write-counted", ranks = 2)
    @Verifies(Rules.XPU_WRITE_COUNTED)
    void everyWriteIsCountedOnce(@Needs({RMA, XPU}) Network network, @Sweep({1, 1000}) int items) {
        Window window = network.window(items * BLOCK, OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> {
            DevicePeer device = DevicePeer.of(peer, network.payload(items * BLOCK));
            device.writeBlocks(items, window.at(0));
            assertThat(device.counted(items)).is(items);
        });
    }

    @Case(name = "write-wrong-key", ranks = 2)
    @Verifies(Rules.XPU_WRITE_KEY)
    void aWriteWithAWrongKeyChangesNothing(@Needs({RMA, XPU}) Network network) {
        Window window = network.window(BLOCK, OpFlags.REMOTE_WRITE);
        network.on(
                SOURCE,
                peer -> DevicePeer.of(peer, network.payload(BLOCK))
                        .writeBlocks(1, window.at(0).withWrongKey()));
        network.quiesce();
        network.on(TARGET, _ -> window.local().assertUntouched("the region, after a kernel's write with a wrong key"));
    }

    @Case(name = "wait", ranks = 2)
    @Verifies(Rules.XPU_CNTR_WAIT_REACHED)
    void aWaitReturnsOnlyAtItsThreshold(@Needs({RMA, XPU}) Network network) {
        // Each write is long enough to be still under way when a wait that does not wait has returned.
        Payload data = network.payload(1 << 18);
        int rounds = 32;
        Window window = network.window(data.length(), OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> {
            Buffer seen = DevicePeer.of(peer, data).writeAndWait(rounds, window.at(0));
            IntStream.range(0, rounds)
                    .forEach(round -> assertThat(seen.longAt(round, "the counter after wait " + (round + 1)))
                            .isAtLeast(round + 1L));
        });
    }
}
