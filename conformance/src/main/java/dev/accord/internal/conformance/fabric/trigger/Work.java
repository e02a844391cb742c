package dev.accord.internal.conformance.fabric.trigger;

import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Command;
import dev.accord.fabric.Counter;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.OpType;
import dev.accord.internal.conformance.fabric.Atomics;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Counts;
import dev.accord.internal.conformance.fabric.Local;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Node;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import org.jspecify.annotations.Nullable;

/**
 * A piece of deferred work at the source, and what shows that it was done.
 *
 * @param struct null at the target
 * @param assertNotDone to be run in both ranks, as is {@code assertDone}
 */
record Work(
        Network network,
        Counter trigger,
        Counter completion,
        @Nullable Placed struct,
        Runnable assertNotDone,
        Runnable assertDone) {
    static final long THRESHOLD = 3;
    private static final long BYTES = 32;

    /** Lays the work out, and has the target make ready for it. */
    static Work of(Network network, OpType type, OpFlags flags) {
        network.spoil();
        World world = network.world;
        Counter trigger = network.node.counter();
        Counter completion = network.node.counter();
        Placed work = Placed.allocate(world, "DeferredWork")
                .with("threshold", THRESHOLD)
                .with("triggering_cntr", trigger)
                .with("op_type", type.value());
        Placed own = network.is(SOURCE) ? work : null;
        if (type.equals(OpType.CNTR_ADD) || type.equals(OpType.CNTR_SET)) {
            completion.cntrAdd(10);
            work.with(
                    "op.cntr",
                    Placed.allocate(world, "OpCntr").with("cntr", completion).with("value", 7));
            return new Work(
                    network,
                    trigger,
                    completion,
                    own,
                    () -> Counts.assertSuccesses(world, completion, 10),
                    () -> network.on(
                            SOURCE,
                            _ -> Counts.assertSuccesses(world, completion, type.equals(OpType.CNTR_ADD) ? 17 : 7)));
        }
        Payload data = network.payload(BYTES);
        boolean message = type.equals(OpType.SEND) || type.equals(OpType.TSEND);
        boolean reads = type.equals(OpType.READ);
        Local local = network.peer
                .buffers(
                        message ? OpFlags.SEND : reads ? OpFlags.READ : OpFlags.WRITE,
                        Call.PLAIN,
                        BYTES,
                        message ? network.node.prefix() : 0)
                .fill(data);
        Placed op = operation(network, type, local).with("msg.context", work).with("flags", flags.value());
        work.with("completion_cntr", completion).with("op.msg", op);
        if (message) {
            Transfer receive = network.is(TARGET)
                    ? network.peer.receive(type.equals(OpType.TSEND) ? Call.PLAIN.tagged(0) : Call.PLAIN, BYTES)
                    : null;
            return new Work(
                    network,
                    trigger,
                    completion,
                    own,
                    () -> network.peer.queue(OpFlags.RECV).assertEmpty("fi_cq_read, while the work must not start"),
                    () -> network.on(TARGET, _ -> requireNonNull(receive).completeWith(data)));
        }
        Window window = network.window(BYTES, OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE));
        boolean atomic = type.equals(OpType.ATOMIC);
        op.with("msg.rma_iov_count", 1)
                .with(
                        "msg.rma_iov",
                        Placed.allocate(world, atomic ? "RmaIoc" : "RmaIov")
                                .with("addr", window.base())
                                .with(atomic ? "count" : "len", BYTES)
                                .with("key", window.key()));
        return new Work(
                network,
                trigger,
                completion,
                own,
                () -> {
                    local.assertHolds("the buffer, while the work must not start", data);
                    network.on(
                            TARGET, _ -> window.local().assertUntouched("the region, while the work must not start"));
                },
                () -> network.on(
                        reads ? SOURCE : TARGET,
                        _ -> BufferAssert.assertThat(reads ? local.slice(0, BYTES) : window.local().body, "the data")
                                .comesToHold(reads ? window.initial() : data)));
    }

    private static Placed operation(Network network, OpType type, Local local) {
        World world = network.world;
        Buffer buffer = local.buffers().getFirst();
        Placed op = Placed.allocate(
                world,
                type.equals(OpType.SEND)
                        ? "OpMsg"
                        : type.equals(OpType.TSEND) ? "OpTagged" : type.equals(OpType.ATOMIC) ? "OpAtomic" : "OpRma");
        if (type.equals(OpType.ATOMIC)) {
            new Atomics(network.peer, Atomics.Kind.BASE, Datatype.UINT8, 1, AtomicOp.ATOMIC_WRITE).limit();
            op.with("msg.datatype", Datatype.UINT8.value())
                    .with("msg.op", AtomicOp.ATOMIC_WRITE.value())
                    .with(
                            "msg.msg_iov",
                            Placed.allocate(world, "Ioc").with("addr", buffer).with("count", BYTES));
        } else {
            op.with(
                    "msg.msg_iov",
                    Placed.allocate(world, "Iovec").with("iov_base", buffer).with("iov_len", buffer.size()));
        }
        Placed descriptors = new Placed(world.allocate("desc", Long.BYTES), "pointer");
        descriptors.store(local.descriptors().getFirst());
        return op.with("ep", network.peer.endpoint)
                .with("msg.desc", descriptors)
                .with("msg.iov_count", 1)
                .with("msg.addr", network.peer.other());
    }

    /** Gives the source's domain a command about the work. */
    Work command(Command command) {
        if (struct != null) {
            Node.unlessUnsupported("such deferred work", () -> {
                network.node.domain.control(command, struct.buffer().memory());
                return this;
            });
        }
        network.barrier();
        return this;
    }

    void checkNotDone() {
        network.quiesce();
        assertNotDone.run();
        network.barrier();
    }

    /** Queues it, starts it and sees it done, as a step towards the one under test. */
    Work done() {
        return network.world.setUp(() -> {
            command(Command.QUEUE_WORK).trigger.cntrAdd(THRESHOLD);
            assertDone.run();
            return this;
        });
    }
}
