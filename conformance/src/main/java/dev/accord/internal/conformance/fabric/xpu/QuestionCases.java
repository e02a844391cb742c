package dev.accord.internal.conformance.fabric.xpu;

import static dev.accord.internal.conformance.fabric.Need.DIRECTED_RECV;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.fabric.Need.XPU;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Counter;
import dev.accord.fabric.Cq;
import dev.accord.fabric.CqTaggedEntry;
import dev.accord.fabric.DeviceCounter;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.XpuCaps;
import dev.accord.fabric.XpuOp;
import dev.accord.internal.conformance.fabric.Accelerated;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Node;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.kernel.LaunchPlan;
import java.util.List;

/** What a provider does where the pages do not say. */
@Group("fabric/xpu")
final class QuestionCases {
    private static final long SIZE = 24;

    @Case(name = "open-scope", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.XPU_WRITE_SCOPE)
    void howManyWritesAGroupsCallMakes(World world, @Needs({RMA, XPU}) Network network) {
        Window window = network.window(SIZE, OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> {
            DevicePeer device = DevicePeer.of(peer);
            Act write = device.access(XpuOp.WRITE, device.bench.buffer(SIZE), window.at(0))
                    .unjudged();
            int items = Crowd.GROUP_SIZE;
            device.bench.run(LaunchPlan.of(items).inGroupsOf(items), ScriptKernels::inGroups, _ -> List.of(write));
            if (write.wasRefused()) {
                throw Ending.observed("a call in the scope WORK_GROUP gives " + write.code());
            }
            device.await(OpFlags.WRITE, 1);
            world.settle();
            throw Ending.observed("the count after one call by a group of " + items + " is "
                    + device.value(OpFlags.WRITE, Script.CNTR_READ));
        });
    }

    @Case(name = "open-any-source", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.XPU_RECV_ANY_SOURCE)
    void whatANullSourceMeans(World world, @Needs({MSG, DIRECTED_RECV, XPU}) Network network) {
        DevicePeer device = Errands.deviceOf(network);
        network.barrier();
        network.on(TARGET, peer -> peer.send(network.payload(SIZE)).endSomehow());
        network.barrier();
        if (device != null) {
            Act receive = device.transfer(XpuOp.RECV, device.bench.buffer(SIZE))
                    .with(Script.PEER, Script.NOWHERE)
                    .unjudged();
            device.run(receive);
            world.settle();
            throw Ending.observed("a receive with a null source gives " + receive.code() + ", and the count is then "
                    + device.value(OpFlags.RECV, Script.CNTR_READ));
        }
    }

    @Case(name = "open-data", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.XPU_SEND_DATA_FLAG)
    void whetherDataTravelsWithNoFlag(@Needs({MSG, XPU}) Network network) {
        long number = network.node.number();
        network.on(SOURCE, peer -> {
            DevicePeer device = DevicePeer.of(peer);
            device.run(device.transfer(XpuOp.SEND, device.bench.buffer(SIZE)).with(Script.DATA, number));
        });
        network.barrier();
        network.on(TARGET, peer -> {
            boolean travels = peer.receive(SIZE).complete().has(OpFlags.REMOTE_CQ_DATA);
            throw Ending.observed("with no flag, data " + (travels ? "travels" : "does not travel"));
        });
    }

    @Case(name = "open-host-use", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.EP_EXPORT_XPU_HOST_USE)
    void whatTheHostGetsOnAnAcceleratorsQueue(World world, @Needs({RMA, XPU}) Network network) {
        network.on(SOURCE, peer -> {
            peer.accelerator().require(XpuCaps.CQ);
            Cq queue = requireNonNull(peer.accelerator().queues.get(OpFlags.SEND));
            Buffer room = world.allocate("entry", CqTaggedEntry.BYTES);
            throw Ending.observed(
                    "before the export, fi_cq_read gives " + world.attempt(() -> queue.cqRead(room.memory(), 1)));
        });
    }

    @Case(name = "open-context-in-use")
    @Observes(Questions.XPU_CTX_IN_USE)
    void whatClosingAContextInUseGives(World world, @Needs({RMA, XPU}) Node node) {
        Accelerated accelerator = world.setUp(() -> new Accelerated(node, node.accelerator()));
        accelerator.require(XpuCaps.CNTR);
        throw Ending.observed(
                "closing a context that has a counter gives " + world.attempt(accelerator.context::close));
    }

    @Case(name = "open-limit")
    @Observes(Questions.XPU_CTX_LIMIT)
    void whatAContextPastTheLimitGives(World world, @Needs({RMA, XPU}) Node node) {
        long limit = Math.min(64, requireNonNull(node.info.domainAttr()).maxXpuCtxCnt());
        long opened = 0;
        while (opened <= limit
                && world.attempt(() -> node.openAccelerator(null)).bits() == 0) {
            opened++;
        }
        throw Ending.observed(opened + " contexts open, and the last call gives "
                + world.recorder().code());
    }

    @Case(name = "open-export-flags")
    @Observes(Questions.EP_EXPORT_XPU_FLAGS)
    void whatAnExportWithAFlagGives(World world, @Needs({RMA, XPU}) Node node) {
        Accelerated accelerator = world.setUp(() -> new Accelerated(node, node.accelerator()));
        accelerator.require(XpuCaps.CNTR);
        Counter counter = requireNonNull(accelerator.counters.get(OpFlags.WRITE));
        DeviceCounter handle = new DeviceCounter(
                world.allocate("handle", DeviceCounter.STORAGE).pointer());
        throw Ending.observed(
                "an export with the flag XPU gives " + world.attempt(() -> counter.cntrExportXpu(OpFlags.XPU, handle)));
    }
}
