package dev.accord.internal.reference.xpu;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Errno;
import dev.accord.internal.reference.number.Widths;
import dev.accord.internal.reference.ring.Kind;
import dev.accord.internal.reference.ring.Work;
import java.lang.foreign.MemorySegment;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ring's entry whose buffers have been found in their regions. The proxy uses one for all, and allocates nothing. */
public final class Transfer {
    /** One of its buffers. With no bytes it has no region. */
    public static final class Span {
        public long address;
        public long bytes;
        public long descriptor;
        public boolean onHost;

        /** The registered buffer that it lies in. */
        public MemorySegment within = MemorySegment.NULL;

        public long offset() {
            return address - within.address();
        }

        private boolean find(@Nullable Region region, long start, long length) {
            MemorySegment buffer = region == null ? null : region.holding(start, length);
            boolean found = region != null && buffer != null;
            address = found ? start : 0;
            bytes = length;
            descriptor = region != null && found ? region.descriptor : 0;
            onHost = region == null || region.onHost;
            within = buffer == null ? MemorySegment.NULL : buffer;
            return found || length == 0;
        }
    }

    public final Work work = new Work();
    public final Span buf = new Span();
    public final Span result = new Span();
    public final Span compare = new Span();

    /** The work's flags, with the endpoint's own. */
    public long flags;

    /** What the target's side comes to. */
    long bytes;

    void forgetRegions() {
        Stream.of(buf, result, compare).forEach(it -> it.find(null, 0, 0));
    }

    /** Gives the error for a buffer that its descriptor does not cover, or for an unknown type, or else 0. */
    int resolve(RegionTable regions) {
        Kind kind = work.kind;
        if (!kind.isAtomic()) {
            bytes = work.len;
            return buf.find(regions.get(work.region), work.buf, bytes) ? 0 : (int) Errno.EACCES.value();
        }
        int width = Widths.of(work.datatype());
        if (width == 0 || work.len < 0 || work.len > Integer.MAX_VALUE) {
            return (int) (width == 0 ? Errno.EOPNOTSUPP : Errno.EMSGSIZE).value();
        }
        bytes = work.len * width;
        boolean reads = work.op() == AtomicOp.ATOMIC_READ.value();
        return buf.find(regions.get(work.region), work.buf, reads ? 0 : bytes)
                        && (!kind.fetches() || result.find(regions.get(work.resultRegion), work.result, bytes))
                        && (kind != Kind.COMPARE_ATOMIC
                                || compare.find(regions.get(work.compareRegion), work.compare, bytes))
                ? 0
                : (int) Errno.EACCES.value();
    }
}
