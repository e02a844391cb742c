package dev.accord.internal.reference.fabric;

import static dev.accord.internal.reference.fabric.AtomicCalls.array;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls for collectives. Each says what a member gives, where its result goes, and how that is worked out. */
interface CollectiveCalls extends Endpoint {
    Poster poster();

    Collectives collectives();

    @Override
    default Errno barrier(long collAddr, @Nullable MemorySegment context) {
        return barrier2(collAddr, poster().endpoint().txFlags(), context);
    }

    @Override
    default Errno barrier2(long collAddr, OpFlags flags, @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        return collectives().post(group, flags, context, LocalBuffers.NONE, LocalBuffers.NONE, List::getFirst);
    }

    @Override
    default Errno broadcast(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            long collAddr,
            long rootAddr,
            Datatype datatype,
            OpFlags flags,
            @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        int root = root(group, rootAddr);
        LocalBuffers buffer = array(buf, count, desc, datatype);
        return collectives()
                .post(
                        group,
                        flags,
                        context,
                        root == group.own() ? buffer : LocalBuffers.NONE,
                        root == group.own() ? LocalBuffers.NONE : buffer,
                        all -> all.get(root));
    }

    @Override
    default Errno alltoall(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long collAddr,
            Datatype datatype,
            OpFlags flags,
            @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        evenShare(group, count);
        return collectives()
                .post(
                        group,
                        flags,
                        context,
                        array(buf, count, desc, datatype),
                        array(result, count, resultDesc, datatype),
                        all -> new Pieces(
                                        all.stream().map(it -> share(group, it)).toList())
                                .gather());
    }

    @Override
    default Errno allreduce(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long collAddr,
            Datatype datatype,
            AtomicOp op,
            OpFlags flags,
            @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        Elements.limit(Elements.Kind.BASE, datatype, op);
        return collectives()
                .post(
                        group,
                        flags,
                        context,
                        array(buf, count, desc, datatype),
                        array(result, count, resultDesc, datatype),
                        all -> reduced(all, datatype, op));
    }

    @Override
    default Errno allgather(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long collAddr,
            Datatype datatype,
            OpFlags flags,
            @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        return collectives()
                .post(
                        group,
                        flags,
                        context,
                        array(buf, count, desc, datatype),
                        array(result, count * group.members().size(), resultDesc, datatype),
                        all -> new Pieces(all).gather());
    }

    @Override
    default Errno reduceScatter(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long collAddr,
            Datatype datatype,
            AtomicOp op,
            OpFlags flags,
            @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        Elements.limit(Elements.Kind.BASE, datatype, op);
        return collectives()
                .post(
                        group,
                        flags,
                        context,
                        array(buf, count, desc, datatype),
                        array(result, evenShare(group, count), resultDesc, datatype),
                        all -> share(group, reduced(all, datatype, op)));
    }

    @Override
    default Errno reduce(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long collAddr,
            long rootAddr,
            Datatype datatype,
            AtomicOp op,
            OpFlags flags,
            @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        int root = root(group, rootAddr);
        Elements.limit(Elements.Kind.BASE, datatype, op);
        return collectives()
                .post(
                        group,
                        flags,
                        context,
                        array(buf, count, desc, datatype),
                        root == group.own() ? array(result, count, resultDesc, datatype) : LocalBuffers.NONE,
                        all -> reduced(all, datatype, op));
    }

    @Override
    default Errno scatter(
            @Nullable MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long collAddr,
            long rootAddr,
            Datatype datatype,
            OpFlags flags,
            @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        int root = root(group, rootAddr);
        return collectives()
                .post(
                        group,
                        flags,
                        context,
                        root == group.own()
                                ? array(buf, count * group.members().size(), desc, datatype)
                                : LocalBuffers.NONE,
                        array(result, count, resultDesc, datatype),
                        all -> share(group, all.get(root)));
    }

    @Override
    default Errno gather(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long collAddr,
            long rootAddr,
            Datatype datatype,
            OpFlags flags,
            @Nullable MemorySegment context) {
        Collectives.Group group = collectives().group(collAddr);
        int root = root(group, rootAddr);
        return collectives()
                .post(
                        group,
                        flags,
                        context,
                        array(buf, count, desc, datatype),
                        root == group.own()
                                ? array(result, count * group.members().size(), resultDesc, datatype)
                                : LocalBuffers.NONE,
                        all -> new Pieces(all).gather());
    }

    private int root(Collectives.Group group, long rootAddr) {
        int root = group.members().indexOf(poster().endpoint().route(rootAddr));
        Resource.require(root >= 0, Errno.EINVAL, "the root is no member of the group");
        return root;
    }

    private static long evenShare(Collectives.Group group, long count) {
        Resource.require(
                count % group.members().size() == 0,
                Errno.EINVAL,
                "the elements do not split evenly among the members");
        return count / group.members().size();
    }

    private static MemorySegment share(Collectives.Group group, MemorySegment whole) {
        long each = whole.byteSize() / group.members().size();
        return whole.asSlice(group.own() * each, each);
    }

    private static MemorySegment reduced(List<MemorySegment> all, Datatype type, AtomicOp op) {
        MemorySegment result = new Pieces(all.subList(0, 1)).gather();
        all.stream().skip(1).forEach(operands -> Elements.apply(type, op, result, operands, MemorySegment.NULL));
        return result;
    }
}
