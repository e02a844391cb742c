package dev.accord.internal.conformance.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.AvFlags;
import dev.accord.fabric.AvInsertResult;
import dev.accord.fabric.Counter;
import dev.accord.fabric.CounterAttr;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Info;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.XpuContext;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import dev.accord.internal.results.Payload;
import dev.accord.runtime.InOut;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One rank's enabled endpoint, and the transfers that it posts to the other rank. */
final class Peer {
    private static final long LONGEST_NAME = 256;
    private static final long CONTEXT_SIZE = 64;

    final Node node;
    final Av av;
    final Endpoint endpoint;

    private final World world;
    private final @Nullable Counter counter;
    private final @Nullable XpuContext accelerator;
    private final Map<OpFlags, CompletionQueue> queues = new HashMap<>();
    private long other = FabricApi.ADDR_UNSPEC;

    Peer(Node node, Set<Need> needs) {
        this.node = node;
        this.world = node.world;
        this.av = node.domain.avOpen(AvAttr.builder().build(), null);
        if (needs.contains(Need.XPU) && world.rank() == Network.SOURCE) {
            accelerator = node.accelerator();
            counter = node.counter(
                    CounterAttr.builder().flags(OpFlags.XPU).xpuCtx(accelerator).build());
            Info info = node.info.toBuilder()
                    .epAttr(requireNonNull(node.info.epAttr()).toBuilder()
                            .xpuCtx(accelerator)
                            .build())
                    .build();
            endpoint = Node.unlessUnsupported(
                    "accelerator endpoints", () -> node.domain.endpoint2(info, OpFlags.XPU, null));
            endpoint.epBind(counter, OpFlags.WRITE);
        } else {
            accelerator = null;
            counter = needs.contains(Need.COUNTER) ? node.counter() : null;
            directions().forEach(direction -> queues.put(direction, new CompletionQueue(node)));
            endpoint = node.domain.endpoint(node.info, null);
            directions().forEach(direction -> endpoint.epBind(queue(direction).cq, direction));
            if (counter != null) {
                endpoint.epBind(
                        counter,
                        OpFlags.SEND.with(
                                OpFlags.RECV,
                                needs.contains(Need.RMA) ? OpFlags.READ.with(OpFlags.WRITE) : OpFlags.NONE));
            }
        }
        endpoint.epBind(av, OpFlags.NONE);
        endpoint.enable();
        directions()
                .filter(queues::containsKey)
                .forEach(direction ->
                        world.driveProgressWith(() -> queue(direction).cq.cqRead(0)));
    }

    Buffer name() {
        Buffer name = world.allocate("name", LONGEST_NAME);
        InOut length = new InOut(name.size());
        endpoint.getname(name.memory(), length);
        return name.slice(0, length.get());
    }

    void meet(Buffer name) {
        AvInsertResult inserted = av.avInsert(name.memory(), 1, AvFlags.NONE, null);
        ObservedAssert.assertThat(world.recorder().returned()).is(1);
        other = inserted.fiAddr().getFirst();
    }

    /** The other rank, in {@link #av}. */
    long other() {
        return other;
    }

    /** The queue for {@code SEND}, which reads and writes use too, or for {@code RECV}. */
    CompletionQueue queue(OpFlags direction) {
        return requireNonNull(queues.get(direction));
    }

    Counter counter() {
        return requireNonNull(counter, "the case must need COUNTER or XPU");
    }

    XpuContext accelerator() {
        return requireNonNull(accelerator, "the case must need XPU");
    }

    Transfer send(Payload message) {
        return post(
                OpFlags.SEND,
                filled("message", message),
                (data, desc, context) -> endpoint.send(data, data.byteSize(), desc, other, context));
    }

    Transfer receive(long size) {
        return post(
                OpFlags.RECV,
                new Guarded(world, "inbox", size),
                (data, desc, context) -> endpoint.recv(data, size, desc, FabricApi.ADDR_UNSPEC, context));
    }

    Transfer write(Payload bytes, Window.Place to) {
        return post(
                OpFlags.WRITE,
                filled("source", bytes),
                (data, desc, context) ->
                        endpoint.write(data, data.byteSize(), desc, other, to.address(), to.key(), context));
    }

    Transfer read(long size, Window.Place from) {
        return post(
                OpFlags.READ,
                new Guarded(world, "result", size),
                (data, desc, context) -> endpoint.read(data, size, desc, other, from.address(), from.key(), context));
    }

    /** The call that posts a transfer. */
    private interface Post {
        void call(MemorySegment data, @Nullable MemorySegment desc, MemorySegment context);
    }

    private Transfer post(OpFlags kind, Guarded data, Post post) {
        if (Long.compareUnsigned(
                        data.body.size(), requireNonNull(node.info.epAttr()).maxMsgSize())
                > 0) {
            throw Ending.unsupported(data.body.size() + " bytes are more than the provider's max_msg_size");
        }
        MemorySegment desc = node.descriptor(data.body, kind);
        Buffer context = world.allocate("context", CONTEXT_SIZE);
        world.await(
                "the provider to accept the transfer",
                () -> world.attempt(() -> post.call(data.body.memory(), desc, context.memory()))
                        .is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value()));
        return new Transfer(
                queue(kind.equals(OpFlags.RECV) ? OpFlags.RECV : OpFlags.SEND),
                world.recorder().code(),
                data,
                context);
    }

    private Guarded filled(String name, Payload payload) {
        Guarded buffer = new Guarded(world, name, payload.length());
        buffer.body.fill(payload);
        return buffer;
    }

    private static Stream<OpFlags> directions() {
        return Stream.of(OpFlags.SEND, OpFlags.RECV);
    }
}
