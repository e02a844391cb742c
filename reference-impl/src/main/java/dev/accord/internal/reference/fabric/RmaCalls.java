package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Iovec;
import dev.accord.fabric.MsgRma;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.transport.Request;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls that read and write the memory of a peer. */
interface RmaCalls extends Endpoint {
    OpFlags RMA_OUT = OpFlags.RMA.with(OpFlags.WRITE);
    OpFlags RMA_IN = OpFlags.RMA.with(OpFlags.READ);

    Poster poster();

    @Override
    default Errno write(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long destAddr,
            long addr,
            long key,
            @Nullable MemorySegment context) {
        return writeAt(
                poster().plain(RMA_OUT, OpFlags.NONE, context),
                LocalBuffers.of(buf, len, desc),
                destAddr,
                addr,
                key,
                0);
    }

    @Override
    default Errno writev(
            List<Iovec> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            long destAddr,
            long addr,
            long key,
            @Nullable MemorySegment context) {
        return writeAt(
                poster().plain(RMA_OUT, OpFlags.NONE, context),
                LocalBuffers.of(iov, desc, count),
                destAddr,
                addr,
                key,
                0);
    }

    @Override
    default Errno writemsg(MsgRma msg, OpFlags flags) {
        return poster().write(
                        Operation.of(RMA_OUT, flags, msg.context()),
                        LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount()),
                        msg.addr(),
                        stretches(msg),
                        msg.data());
    }

    @Override
    default Errno injectWrite(MemorySegment buf, long len, long destAddr, long addr, long key) {
        return writeAt(
                poster().injected(RMA_OUT, OpFlags.NONE), LocalBuffers.of(buf, len, null), destAddr, addr, key, 0);
    }

    @Override
    default Errno writedata(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long data,
            long destAddr,
            long addr,
            long key,
            @Nullable MemorySegment context) {
        return writeAt(
                poster().plain(RMA_OUT, OpFlags.REMOTE_CQ_DATA, context),
                LocalBuffers.of(buf, len, desc),
                destAddr,
                addr,
                key,
                data);
    }

    @Override
    default Errno injectWritedata(MemorySegment buf, long len, long data, long destAddr, long addr, long key) {
        return writeAt(
                poster().injected(RMA_OUT, OpFlags.REMOTE_CQ_DATA),
                LocalBuffers.of(buf, len, null),
                destAddr,
                addr,
                key,
                data);
    }

    @Override
    default Errno read(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long srcAddr,
            long addr,
            long key,
            @Nullable MemorySegment context) {
        return readAt(LocalBuffers.of(buf, len, desc), srcAddr, addr, key, context);
    }

    @Override
    default Errno readv(
            List<Iovec> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            long srcAddr,
            long addr,
            long key,
            @Nullable MemorySegment context) {
        return readAt(LocalBuffers.of(iov, desc, count), srcAddr, addr, key, context);
    }

    @Override
    default Errno readmsg(MsgRma msg, OpFlags flags) {
        return poster().read(
                        Operation.of(RMA_IN, flags, msg.context()),
                        LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount()),
                        msg.addr(),
                        stretches(msg));
    }

    private Errno writeAt(Operation operation, LocalBuffers source, long peer, long addr, long key, long data) {
        return poster().write(operation, source, peer, source.opposite(addr, key), data);
    }

    private Errno readAt(LocalBuffers into, long peer, long addr, long key, @Nullable MemorySegment context) {
        return poster().read(poster().plain(RMA_IN, OpFlags.NONE, context), into, peer, into.opposite(addr, key));
    }

    private static List<Request.Stretch> stretches(MsgRma msg) {
        return LocalBuffers.first(msg.rmaIov(), msg.rmaIovCount()).stream()
                .map(it -> new Request.Stretch(it.key(), it.addr(), it.len()))
                .toList();
    }
}
