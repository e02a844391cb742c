package dev.accord.internal.reference.fabric;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Mode;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.transport.Request;
import dev.accord.internal.reference.transport.Response;
import java.lang.foreign.MemorySegment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an endpoint does as the target of reads, writes and atomics. */
record RemoteAccess(DataPath endpoint, @Nullable Credential sender) {
    /** All domains have one name, so they are one actor, even on memory that they share. */
    private static final Object ATOMICS = new Object();

    Response serve(Request request) {
        try {
            return switch (request) {
                case Request.Write write -> write(write);
                case Request.Read read -> read(read);
                case Request.Atomic atomic -> atomic(atomic);
                default -> Response.of(Errno.EOPNOTSUPP);
            };
        } catch (FabricException e) {
            return Response.of(e.error());
        }
    }

    private Response write(Request.Write write) {
        Pieces target = reach(write.target(), Caps.RMA.with(Caps.REMOTE_WRITE), OpFlags.REMOTE_WRITE);
        Errno code = commit(write.target(), target.scatter(write.data()));
        if (code.equals(Errno.SUCCESS)) {
            if (write.flags().has(OpFlags.REMOTE_CQ_DATA)) {
                if (endpoint.info().mode().has(Mode.RX_CQ_DATA)) {
                    endpoint.inbox.consume(receive -> announce(write, receive.operation.context()));
                } else {
                    announce(write, null);
                }
            }
            count(write.target(), OpFlags.REMOTE_WRITE);
        }
        return Response.of(code);
    }

    private void announce(Request.Write write, @Nullable MemorySegment context) {
        Operation arrival = new Operation(
                OpFlags.RMA.with(OpFlags.REMOTE_WRITE, OpFlags.REMOTE_CQ_DATA),
                OpFlags.COMPLETION,
                context,
                Operation.Entry.AS_BOUND,
                Operation.Counting.AS_BOUND);
        endpoint.reporting.record(
                arrival,
                arrival.report()
                        .len(write.data().byteSize())
                        .data(write.number())
                        .build(),
                endpoint.sender(write.from(), sender));
    }

    private Response read(Request.Read read) {
        MemorySegment data = reach(read.source(), Caps.RMA.with(Caps.REMOTE_READ), OpFlags.REMOTE_READ)
                .gather();
        count(read.source(), OpFlags.REMOTE_READ);
        return new Response(Errno.SUCCESS, data);
    }

    private Response atomic(Request.Atomic atomic) {
        boolean changes = !atomic.op().equals(AtomicOp.ATOMIC_READ);
        OpFlags use = (atomic.fetches() ? OpFlags.REMOTE_READ : OpFlags.NONE)
                .with(changes ? OpFlags.REMOTE_WRITE : OpFlags.NONE);
        Pieces target = reach(atomic.target(), Caps.ATOMIC.with(new Caps(use.value())), use);
        MemorySegment before;
        Errno code;
        synchronized (ATOMICS) {
            before = target.gather();
            MemorySegment after = MemorySegment.ofArray(before.toArray(JAVA_BYTE));
            Elements.apply(atomic.type(), atomic.op(), after, atomic.operands(), atomic.comparands());
            code = changes ? target.scatter(after) : Errno.SUCCESS;
        }
        code = changes ? commit(atomic.target(), code) : code;
        count(atomic.target(), atomic.fetches() ? OpFlags.REMOTE_READ : OpFlags.REMOTE_WRITE);
        return atomic.fetches() ? new Response(code, before) : Response.of(code);
    }

    /** Checks every stretch before any is touched. */
    private Pieces reach(List<Request.Stretch> stretches, Caps needed, OpFlags use) {
        Resource.require(endpoint.info().caps().has(needed), Errno.EOPNOTSUPP, "the target was not granted that");
        return new Pieces(stretches.stream()
                .flatMap(it -> endpoint
                        .domain
                        .region(it.key())
                        .flatMap(region -> region.remote(it.address(), it.length(), use, sender))
                        .orElseThrow(() -> new FabricException(Errno.EACCES, "no region allows that"))
                        .stream())
                .toList());
    }

    /** Makes what was stored durable where its region is persistent, and gives the outcome of both steps. */
    private Errno commit(List<Request.Stretch> stretches, Errno stored) {
        Errno code = stored;
        for (Request.Stretch it : stretches) {
            if (code.equals(Errno.SUCCESS)) {
                code = endpoint.domain
                        .region(it.key())
                        .map(region -> region.commit(it.address(), it.length()))
                        .orElse(code);
            }
        }
        return code;
    }

    private void count(List<Request.Stretch> stretches, OpFlags direction) {
        Set<Long> keys = new HashSet<>();
        long bytes = 0;
        for (Request.Stretch stretch : stretches) {
            bytes += stretch.length();
            if (keys.add(stretch.key())) {
                endpoint.domain.touched(stretch.key(), direction);
            }
        }
        Operation access = Operation.injected(direction, OpFlags.NONE);
        endpoint.reporting.complete(access, access.report().build(), bytes, FabricApi.ADDR_NOTAVAIL);
    }
}
