package dev.accord.internal.reference.fabric;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Ioc;
import dev.accord.fabric.MsgAtomic;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.transport.Request;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls for atomics. */
interface AtomicCalls extends Endpoint {
    OpFlags UPDATE = OpFlags.ATOMIC.with(OpFlags.WRITE);
    OpFlags FETCH = OpFlags.ATOMIC.with(OpFlags.READ);

    Poster poster();

    @Override
    default Errno atomic(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            long destAddr,
            long addr,
            long key,
            Datatype datatype,
            AtomicOp op,
            @Nullable MemorySegment context) {
        return atomicAt(
                poster().plain(UPDATE, OpFlags.NONE, context),
                datatype,
                op,
                Poster.Arrays.base(array(buf, count, desc, datatype)),
                destAddr,
                addr,
                key);
    }

    @Override
    default Errno atomicv(
            List<Ioc> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            long destAddr,
            long addr,
            long key,
            Datatype datatype,
            AtomicOp op,
            @Nullable MemorySegment context) {
        return atomicAt(
                poster().plain(UPDATE, OpFlags.NONE, context),
                datatype,
                op,
                Poster.Arrays.base(LocalBuffers.of(iov, desc, count, datatype)),
                destAddr,
                addr,
                key);
    }

    @Override
    default Errno atomicmsg(MsgAtomic msg, OpFlags flags) {
        return post(
                Operation.of(UPDATE, flags, msg.context()),
                msg,
                Poster.Arrays.base(LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount(), msg.datatype())));
    }

    @Override
    default Errno injectAtomic(
            MemorySegment buf, long count, long destAddr, long addr, long key, Datatype datatype, AtomicOp op) {
        return atomicAt(
                poster().injected(UPDATE, OpFlags.NONE),
                datatype,
                op,
                Poster.Arrays.base(array(buf, count, null, datatype)),
                destAddr,
                addr,
                key);
    }

    @Override
    default Errno fetchAtomic(
            @Nullable MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long destAddr,
            long addr,
            long key,
            Datatype datatype,
            AtomicOp op,
            @Nullable MemorySegment context) {
        return atomicAt(
                poster().plain(FETCH, OpFlags.NONE, context),
                datatype,
                op,
                Poster.Arrays.fetch(
                        op.equals(AtomicOp.ATOMIC_READ) ? LocalBuffers.NONE : array(buf, count, desc, datatype),
                        array(result, count, resultDesc, datatype)),
                destAddr,
                addr,
                key);
    }

    @Override
    default Errno fetchAtomicv(
            List<Ioc> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            List<Ioc> resultv,
            @Nullable List<MemorySegment> resultDesc,
            long resultCount,
            long destAddr,
            long addr,
            long key,
            Datatype datatype,
            AtomicOp op,
            @Nullable MemorySegment context) {
        return atomicAt(
                poster().plain(FETCH, OpFlags.NONE, context),
                datatype,
                op,
                Poster.Arrays.fetch(
                        op.equals(AtomicOp.ATOMIC_READ)
                                ? LocalBuffers.NONE
                                : LocalBuffers.of(iov, desc, count, datatype),
                        LocalBuffers.of(resultv, resultDesc, resultCount, datatype)),
                destAddr,
                addr,
                key);
    }

    @Override
    default Errno fetchAtomicmsg(
            MsgAtomic msg,
            List<Ioc> resultv,
            @Nullable List<MemorySegment> resultDesc,
            long resultCount,
            OpFlags flags) {
        return post(
                Operation.of(FETCH, flags, msg.context()),
                msg,
                Poster.Arrays.fetch(
                        msg.op().equals(AtomicOp.ATOMIC_READ)
                                ? LocalBuffers.NONE
                                : LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount(), msg.datatype()),
                        LocalBuffers.of(resultv, resultDesc, resultCount, msg.datatype())));
    }

    @Override
    default Errno compareAtomic(
            MemorySegment buf,
            long count,
            @Nullable MemorySegment desc,
            MemorySegment compare,
            @Nullable MemorySegment compareDesc,
            MemorySegment result,
            @Nullable MemorySegment resultDesc,
            long destAddr,
            long addr,
            long key,
            Datatype datatype,
            AtomicOp op,
            @Nullable MemorySegment context) {
        return atomicAt(
                poster().plain(FETCH, OpFlags.NONE, context),
                datatype,
                op,
                new Poster.Arrays(
                        Elements.Kind.COMPARE,
                        array(buf, count, desc, datatype),
                        array(compare, count, compareDesc, datatype),
                        array(result, count, resultDesc, datatype)),
                destAddr,
                addr,
                key);
    }

    @Override
    default Errno compareAtomicv(
            List<Ioc> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            List<Ioc> comparev,
            @Nullable List<MemorySegment> compareDesc,
            long compareCount,
            List<Ioc> resultv,
            @Nullable List<MemorySegment> resultDesc,
            long resultCount,
            long destAddr,
            long addr,
            long key,
            Datatype datatype,
            AtomicOp op,
            @Nullable MemorySegment context) {
        return atomicAt(
                poster().plain(FETCH, OpFlags.NONE, context),
                datatype,
                op,
                new Poster.Arrays(
                        Elements.Kind.COMPARE,
                        LocalBuffers.of(iov, desc, count, datatype),
                        LocalBuffers.of(comparev, compareDesc, compareCount, datatype),
                        LocalBuffers.of(resultv, resultDesc, resultCount, datatype)),
                destAddr,
                addr,
                key);
    }

    @Override
    default Errno compareAtomicmsg(
            MsgAtomic msg,
            List<Ioc> comparev,
            @Nullable List<MemorySegment> compareDesc,
            long compareCount,
            List<Ioc> resultv,
            @Nullable List<MemorySegment> resultDesc,
            long resultCount,
            OpFlags flags) {
        return post(
                Operation.of(FETCH, flags, msg.context()),
                msg,
                new Poster.Arrays(
                        Elements.Kind.COMPARE,
                        LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount(), msg.datatype()),
                        LocalBuffers.of(comparev, compareDesc, compareCount, msg.datatype()),
                        LocalBuffers.of(resultv, resultDesc, resultCount, msg.datatype())));
    }

    @Override
    default long atomicvalid(Datatype datatype, AtomicOp op) {
        return Elements.limit(Elements.Kind.BASE, datatype, op);
    }

    @Override
    default long fetchAtomicvalid(Datatype datatype, AtomicOp op) {
        return Elements.limit(Elements.Kind.FETCH, datatype, op);
    }

    @Override
    default long compareAtomicvalid(Datatype datatype, AtomicOp op) {
        return Elements.limit(Elements.Kind.COMPARE, datatype, op);
    }

    private Errno atomicAt(
            Operation operation, Datatype type, AtomicOp op, Poster.Arrays arrays, long peer, long addr, long key) {
        LocalBuffers measure = arrays.kind() == Elements.Kind.BASE ? arrays.operands() : arrays.results();
        return poster().atomic(operation, type, op, arrays, peer, measure.opposite(addr, key));
    }

    private Errno post(Operation operation, MsgAtomic msg, Poster.Arrays arrays) {
        List<Request.Stretch> target = LocalBuffers.first(msg.rmaIov(), msg.rmaIovCount()).stream()
                .map(it -> new Request.Stretch(it.key(), it.addr(), Elements.bytes(msg.datatype(), it.count())))
                .toList();
        return poster().atomic(operation, msg.datatype(), msg.op(), arrays, msg.addr(), target);
    }

    static LocalBuffers array(@Nullable MemorySegment buffer, long count, @Nullable MemorySegment desc, Datatype type) {
        return LocalBuffers.of(buffer, Elements.bytes(type, count), desc);
    }
}
