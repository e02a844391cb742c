package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Datatype;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Ioc;
import dev.accord.fabric.Iovec;
import dev.accord.internal.reference.transport.Request;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call's local buffers, as the caller gave them.
 *
 * @param descriptors one for each buffer, or null
 */
record LocalBuffers(List<MemorySegment> buffers, @Nullable List<MemorySegment> descriptors) {
    static final LocalBuffers NONE = new LocalBuffers(List.of(), null);

    static LocalBuffers of(@Nullable MemorySegment buffer, long length, @Nullable MemorySegment descriptor) {
        return new LocalBuffers(List.of(start(buffer, length)), descriptor == null ? null : List.of(descriptor));
    }

    static LocalBuffers of(@Nullable List<Iovec> vector, @Nullable List<MemorySegment> descriptors, long count) {
        return new LocalBuffers(
                first(vector, count).stream()
                        .map(it -> start(it.iovBase(), it.iovLen()))
                        .toList(),
                descriptors);
    }

    static LocalBuffers of(
            @Nullable List<Ioc> arrays, @Nullable List<MemorySegment> descriptors, long count, Datatype type) {
        return new LocalBuffers(
                first(arrays, count).stream()
                        .map(it -> start(it.addr(), Elements.bytes(type, it.count())))
                        .toList(),
                descriptors);
    }

    static <T> List<T> first(@Nullable List<T> list, long count) {
        List<T> given = list == null ? List.of() : list;
        Resource.require(count >= 0 && count <= given.size(), Errno.EINVAL, "the count is more than the list has");
        return given.subList(0, (int) count);
    }

    /**
     * Checks them, for a provider that keeps them after the call.
     *
     * @param limit the most buffers that the endpoint takes
     */
    Pieces lent(ReferenceDomain domain, long limit) {
        buffers.forEach(it -> Buffers.lent(it, it.byteSize()));
        return registered(domain, limit);
    }

    /** Checks them, for use within the call. */
    Pieces registered(ReferenceDomain domain, long limit) {
        for (int i = 0; i < buffers.size(); i++) {
            if (buffers.get(i).byteSize() > 0) {
                domain.checkLocal(
                        buffers.get(i), descriptors == null || i >= descriptors.size() ? null : descriptors.get(i));
            }
        }
        return unregistered(limit);
    }

    /** As {@link #registered}, for a call that copies the data and needs no descriptor. */
    Pieces unregistered(long limit) {
        Resource.require(buffers.size() <= limit, Errno.EINVAL, "there are more buffers than iov_limit");
        return new Pieces(buffers);
    }

    /** The stretch of a region that is as long as they are. */
    List<Request.Stretch> opposite(long address, long key) {
        return List.of(new Request.Stretch(key, address, new Pieces(buffers).size()));
    }

    private static MemorySegment start(@Nullable MemorySegment buffer, long length) {
        return Buffers.first(buffer == null ? MemorySegment.NULL : buffer, length);
    }
}
