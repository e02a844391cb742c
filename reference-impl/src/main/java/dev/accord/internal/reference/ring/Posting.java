package dev.accord.internal.reference.ring;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.DeviceEndpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Scope;
import dev.accord.fabric.XpuOp;
import dev.accord.internal.reference.number.Widths;
import dev.accord.internal.runtime.Circle;
import dev.accord.internal.runtime.Lane;
import dev.accord.kernel.Pointer;
import java.util.List;

/** One work-item's transfer on the JVM, from its arguments to its entry, as in {@code transfers.h}. */
final class Posting {
    private final Rings rings;
    private final Work work = new Work();
    private final Pointer buf;
    private final boolean aimed;
    private int error;

    Posting(DeviceEndpoint ep, XpuOp op, Pointer buf, long len, Pointer desc, Pointer peer) {
        this.rings = Exports.find(ep.pointer(), Rings.class);
        this.buf = buf;
        Kind kind = Kind.of(op.value());
        refuseUnless(kind != null && rings.offers(kind), Errno.EOPNOTSUPP);
        work.kind = kind == null ? Kind.SEND : kind;
        work.buf = buf.address();
        work.len = len;
        work.region = raw(desc, 0);
        work.peer = raw(peer, FabricApi.ADDR_UNSPEC);
        aimed = peer.address() != 0 || work.kind.receives();
    }

    Posting at(long addr, long key) {
        work.addr = addr;
        work.key = key;
        return this;
    }

    Posting with(long data) {
        work.data = data;
        return this;
    }

    /** Each kind takes either the first or the other two. */
    Posting with(long data, Datatype datatype, AtomicOp op) {
        work.data = work.kind.isAtomic() ? datatype.value() << Integer.SIZE | op.value() : data;
        return this;
    }

    Posting fetching(Pointer result, Pointer resultDesc, Pointer compare, Pointer compareDesc) {
        if (work.kind.fetches()) {
            work.result = result.address();
            work.resultRegion = raw(resultDesc, 0);
        }
        if (work.kind == Kind.COMPARE_ATOMIC) {
            work.compare = compare.address();
            work.compareRegion = raw(compareDesc, 0);
        }
        return this;
    }

    Posting reporting(Pointer context, OpFlags flags) {
        work.context = context.address();
        work.flags = flags.value();
        refuseUnless(Work.FLAGS.has(flags), Errno.EBADFLAGS);
        refuseUnless(aimed, Errno.EINVAL);
        return this;
    }

    int post(Scope scope) {
        return (int) new Together(rings, scope, work.kind.function(), work::arguments).once(error, () -> {
            Lane lane = Lane.current();
            Ring ring = work.kind.receives() ? rings.receive : rings.transmit;
            long ticket = ring.reserve(lane, 1);
            if (ticket >= 0) {
                long head = fill(ring, ticket);
                lane.pace().interleave();
                ring.publish(ticket, head);
            }
            return Math.min(ticket, 0);
        });
    }

    int postInGroup(long size, long index) {
        refuseUnless(!work.kind.receives(), Errno.EINVAL);
        Lane lane = Lane.current();
        Circle group = lane.group().whole();
        boolean leads = lane.number() == 0;
        // What a member has posted alone must come first, or it would wait behind entries that wait for it.
        group.barrier();
        if (rings.inspector != null) {
            rings.inspector.compare(group, leads, "xpu_post_group", List.of(new Argument("group_size", size)));
        }
        boolean fits = Long.compareUnsigned(size, Ring.CAPACITY) <= 0;
        long first = group.share(leads, leads && fits ? rings.transmit.reserve(lane, size) : -Errno.EINVAL.value());
        boolean posts = first >= 0 && Long.compareUnsigned(index, size) < 0;
        long head = posts ? fill(rings.transmit, first + index) : 0;
        if (posts && index > 0) {
            rings.transmit.publish(first + index, head);
        }
        group.barrier();
        if (posts && index == 0) {
            rings.transmit.publish(first, head);
        }
        return first < 0 ? (int) first : posts ? error : 0;
    }

    private long fill(Ring ring, long ticket) {
        if (rings.inspector != null && error == 0 && !work.kind.receives() && work.kind != Kind.READ) {
            long bytes = work.kind.isAtomic() ? work.len * Widths.of(work.datatype()) : work.len;
            rings.inspector.posted(
                    ring,
                    ticket,
                    work.kind.function(),
                    buf.memory().asSlice(0, Math.clamp(bytes, 0, buf.memory().byteSize())));
        }
        return ring.fill(ticket, error == 0 ? work : null);
    }

    private void refuseUnless(boolean fine, Errno code) {
        error = error == 0 && !fine ? (int) -code.value() : error;
    }

    private static long raw(Pointer form, long otherwise) {
        return form.address() == 0 ? otherwise : form.getLong(0);
    }
}
