package dev.accord.examples;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.AvFlags;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Cq;
import dev.accord.fabric.CqAttr;
import dev.accord.fabric.CqEntry;
import dev.accord.fabric.CqFormat;
import dev.accord.fabric.Domain;
import dev.accord.fabric.DomainAttr;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.EpAttr;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Fabric;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.Info;
import dev.accord.fabric.Mode;
import dev.accord.fabric.Mr;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.TxAttr;
import dev.accord.providers.Providers;
import dev.accord.runtime.InOut;
import dev.accord.runtime.Outcome;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Sends a message from one endpoint to another, and writes an answer into the first one's memory. It carries out every
 * duty that it tells {@code getinfo} it can, so it runs unchanged on any provider of reliable unconnected endpoints.
 */
final class Greeting {
    private static final long API_VERSION = 0x10011;
    private static final long ROOM = 64;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Info HINTS = Info.builder()
            .caps(Caps.MSG.with(Caps.RMA))
            .mode(Mode.CONTEXT.with(Mode.CONTEXT2, Mode.MSG_PREFIX, Mode.RX_CQ_DATA, Mode.ASYNC_IOV))
            .txAttr(TxAttr.builder().opFlags(OpFlags.DELIVERY_COMPLETE).build())
            .epAttr(EpAttr.builder().type(EpType.RDM).build())
            .domainAttr(DomainAttr.builder()
                    .mrMode(MrMode.LOCAL.with(
                            MrMode.RAW, MrMode.VIRT_ADDR, MrMode.ALLOCATED, MrMode.PROV_KEY, MrMode.ENDPOINT))
                    .build())
            .build();

    private final Info info;
    private final Domain domain;
    private final Cq queue;
    private final Arena arena;
    private long lastKey;
    private long completions;

    private Greeting(Info info, Domain domain, Cq queue, Arena arena) {
        this.info = info;
        this.domain = domain;
        this.queue = queue;
        this.arena = arena;
    }

    /** Takes a provider's name, such as {@code reference} or {@code libfabric:shm}. */
    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("usage: Greeting PROVIDER");
            System.exit(2);
        }
        System.out.println(run(Providers.fabric(args[0])));
    }

    /** Gives the two texts as they arrived. */
    static String run(FabricApi api) {
        Info info = api.getinfo(API_VERSION, null, null, GetinfoFlags.NONE, HINTS);
        try (Arena arena = Arena.ofShared();
                Fabric fabric = api.fabric(requireNonNull(info.fabricAttr()), null);
                Domain domain = fabric.domain(info, null);
                Av peers = domain.avOpen(AvAttr.builder().build(), null);
                Cq queue =
                        domain.cqOpen(CqAttr.builder().format(CqFormat.CONTEXT).build(), null);
                Endpoint first = api.endpointOpen(domain, info, peers, queue, queue, null);
                Endpoint second = api.endpointOpen(domain, info, peers, queue, queue, null)) {
            Greeting greeting = new Greeting(info, domain, queue, arena);
            long toFirst = greeting.insert(peers, first);
            long toSecond = greeting.insert(peers, second);
            return greeting.send(first, toSecond, second, "hello") + ", "
                    + greeting.write(second, toFirst, first, "world");
        } finally {
            api.freeinfo(info);
        }
    }

    private long insert(Av peers, Endpoint endpoint) {
        MemorySegment name = arena.allocate(256);
        endpoint.getname(name, new InOut(name.byteSize()));
        return peers.avInsert(name, 1, AvFlags.NONE, null).fiAddr().getFirst();
    }

    private String send(Endpoint from, long address, Endpoint to, String text) {
        long prefix =
                info.mode().has(Mode.MSG_PREFIX) ? requireNonNull(info.epAttr()).msgPrefixSize() : 0;
        MemorySegment message = arena.allocate(prefix + ROOM);
        MemorySegment inbox = arena.allocate(prefix + ROOM);
        message.setString(prefix, text);
        try (Mr source = register(from, message, OpFlags.SEND);
                Mr target = register(to, inbox, OpFlags.RECV)) {
            post(context -> to.recv(inbox, inbox.byteSize(), target.mrDesc(), FabricApi.ADDR_UNSPEC, context));
            post(context -> from.send(message, message.byteSize(), source.mrDesc(), address, context));
            awaitCompletions(2);
        }
        return inbox.getString(prefix);
    }

    private String write(Endpoint from, long address, Endpoint to, String text) {
        MemorySegment answer = arena.allocateFrom(text);
        MemorySegment window = arena.allocate(ROOM);
        try (Mr source = register(from, answer, OpFlags.WRITE);
                Mr target = register(to, window, OpFlags.REMOTE_WRITE)) {
            long base = demands(MrMode.VIRT_ADDR) ? window.address() : 0;
            long key = demands(MrMode.RAW) ? mappedKey(target) : target.mrKey();
            post(context -> from.write(answer, answer.byteSize(), source.mrDesc(), address, base, key, context));
            awaitCompletions(1);
            if (demands(MrMode.RAW)) {
                domain.mrUnmapKey(key);
            }
        }
        return window.getString(0);
    }

    private Mr register(Endpoint endpoint, MemorySegment memory, OpFlags access) {
        Mr region = domain.mrReg(memory, memory.byteSize(), access, 0, ++lastKey, MrFlags.NONE, null);
        if (demands(MrMode.ENDPOINT)) {
            region.mrBind(endpoint, OpFlags.NONE);
            region.mrEnable();
        }
        return region;
    }

    private long mappedKey(Mr region) {
        MemorySegment raw = arena.allocate(requireNonNull(info.domainAttr()).mrKeySize());
        InOut size = new InOut(raw.byteSize());
        return domain.mrMapRaw(region.mrRawAttr(raw, size, 0), raw, size.get(), 0);
    }

    private boolean demands(MrMode duty) {
        return requireNonNull(info.domainAttr()).mrMode().has(duty);
    }

    /** Posts a transfer with a context that is large enough for any mode. */
    private void post(java.util.function.Function<MemorySegment, Errno> transfer) {
        MemorySegment context = arena.allocate(64, Long.BYTES);
        driveUntil(() -> !transfer.apply(context).equals(Errno.EAGAIN));
    }

    private void awaitCompletions(int count) {
        driveUntil(() -> completions >= count);
        completions -= count;
    }

    /** Reading the queue is what moves transfers along where progress is manual. */
    private void driveUntil(BooleanSupplier done) {
        MemorySegment entry = arena.allocate(CqEntry.BYTES, Long.BYTES);
        java.time.Instant deadline = java.time.Instant.now().plus(PATIENCE);
        while (!done.getAsBoolean()) {
            if (java.time.Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("a transfer has not ended after " + PATIENCE.toSeconds() + " seconds");
            }
            switch (queue.cqRead(entry, 1)) {
                case Outcome.Done<Long, Errno>(Long read) -> completions += read;
                case Outcome.Other<Long, Errno>(Errno code) when code.equals(Errno.EAGAIN) -> Thread.onSpinWait();
                case Outcome.Other<Long, Errno> _ ->
                    throw new IllegalStateException("a transfer failed: " + queue.cqReaderr(OpFlags.NONE));
            }
        }
    }
}
