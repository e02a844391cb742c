package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvFlags;
import dev.accord.fabric.AvInsertResult;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.XpuContext;
import dev.accord.internal.reference.transport.Address;
import dev.accord.runtime.InOut;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** An address vector. A table serves for a map too, whose values are the provider's choice. */
final class ReferenceAv extends Child implements Av {
    private final List<Address> peers = new ArrayList<>();

    ReferenceAv(ReferenceDomain domain) {
        super(domain);
    }

    @Override
    public synchronized AvInsertResult avInsert(
            MemorySegment addr, long count, AvFlags flags, @Nullable MemorySegment context) {
        require(flags.isEmpty(), Errno.EBADFLAGS, "an insertion takes no flags");
        require(
                count >= 0 && count <= addr.byteSize() / Address.SIZE,
                Errno.EINVAL,
                "the buffer holds fewer addresses");
        long first = peers.size();
        LongStream.range(0, count).forEach(i -> peers.add(Address.read(addr.asSlice(i * Address.SIZE))));
        return new AvInsertResult(
                (int) count, LongStream.range(first, first + count).boxed().toList());
    }

    @Override
    public void avLookup2(long fiAddr, MemorySegment buf, InOut len, OpFlags flags, @Nullable XpuContext ctx) {
        Address peer = peer(fiAddr);
        if (domain.accelerator(flags, ctx) == null) {
            Buffers.truncate(peer.bytes(), buf, len);
        } else {
            Buffers.answer(ReferenceXpuContext.deviceForm(fiAddr), buf, len);
        }
    }

    synchronized Address peer(long index) {
        require(index >= 0 && index < peers.size(), Errno.EINVAL, "the address vector has no such peer");
        return peers.get((int) index);
    }
}
