package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.FabricException;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.ring.Kind;
import dev.accord.internal.reference.ring.Window;
import dev.accord.internal.reference.ring.Work;
import dev.accord.internal.reference.transport.Transport;
import dev.accord.internal.reference.xpu.Transfer;
import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a kernel's write or read is one copy: where the target is in this process and nothing else is to happen there.
 * It remembers the regions that it has found, so that it then allocates nothing.
 */
final class Shortcuts {
    private static final int REMEMBERED = 64;
    private static final long WITH_MORE_TO_DO =
            OpFlags.REMOTE_CQ_DATA.with(OpFlags.FENCE).value();
    private static final AtomicInteger CHANGES = new AtomicInteger();

    /**
     * What a peer and a key lead to.
     *
     * @param window empty if there is no shortcut. Only its region keeps it, so that a closed one's memory can be freed.
     */
    private record Way(long peer, long key, int changes, WeakReference<@Nullable Window> window) {}

    private final ReferenceEndpoint endpoint;
    private final long longest;
    private final @Nullable Way[] ways = new Way[REMEMBERED];

    Shortcuts(ReferenceEndpoint endpoint) {
        this.endpoint = endpoint;
        this.longest = requireNonNull(endpoint.info().epAttr()).maxMsgSize();
    }

    /** Comes after each change to a region, a vector or an endpoint that could alter where a transfer leads. */
    static void forgetAll() {
        CHANGES.incrementAndGet();
    }

    @Nullable
    Window find(Transfer transfer) {
        Work work = transfer.work;
        boolean plain = (work.kind == Kind.WRITE || work.kind == Kind.READ)
                && (transfer.flags & WITH_MORE_TO_DO) == 0
                && transfer.buf.onHost;
        return plain ? way(work).window().get() : null;
    }

    private Way way(Work work) {
        int index = (int) (((work.peer * 31 + work.key) * 0x9E3779B97F4A7C15L) >>> 59) * 2
                + (work.kind == Kind.READ ? 1 : 0);
        Way way = ways[index];
        int changes = CHANGES.get();
        if (way == null || way.peer() != work.peer || way.key() != work.key || way.changes() != changes) {
            OpFlags use = work.kind == Kind.WRITE ? OpFlags.REMOTE_WRITE : OpFlags.REMOTE_READ;
            Optional<ReferenceMr> region = target(work.peer, use).flatMap(it -> it.domain.region(work.key));
            way = new Way(
                    work.peer,
                    work.key,
                    changes,
                    new WeakReference<>(region.flatMap(it -> it.window(use))
                            .filter(it -> it.memory().byteSize() <= longest)
                            .orElse(null)));
            ways[index] = way;
        }
        return way;
    }

    private Optional<ReferenceEndpoint> target(long peer, OpFlags use) {
        try {
            return endpoint.isConnected() || !endpoint.isReliable() || endpoint.credential(peer) != null
                    ? Optional.empty()
                    : Transport.OF_THIS_PROCESS
                            .local(endpoint.route(peer))
                            .flatMap(ReferenceEndpoint::behind)
                            .filter(it -> it.isPassive(use));
        } catch (FabricException _) {
            return Optional.empty();
        }
    }
}
