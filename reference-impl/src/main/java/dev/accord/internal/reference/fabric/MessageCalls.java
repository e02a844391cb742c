package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Iovec;
import dev.accord.fabric.Msg;
import dev.accord.fabric.OpFlags;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls for untagged messages. */
interface MessageCalls extends Endpoint {
    OpFlags MSG_OUT = OpFlags.MSG.with(OpFlags.SEND);
    OpFlags MSG_IN = OpFlags.MSG.with(OpFlags.RECV);

    Poster poster();

    @Override
    default Errno send(
            MemorySegment buf, long len, @Nullable MemorySegment desc, long destAddr, @Nullable MemorySegment context) {
        return poster().send(
                        poster().plain(MSG_OUT, OpFlags.NONE, context),
                        LocalBuffers.of(buf, len, desc),
                        destAddr,
                        0,
                        0);
    }

    @Override
    default Errno sendv(
            List<Iovec> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            long destAddr,
            @Nullable MemorySegment context) {
        return poster().send(
                        poster().plain(MSG_OUT, OpFlags.NONE, context),
                        LocalBuffers.of(iov, desc, count),
                        destAddr,
                        0,
                        0);
    }

    @Override
    default Errno sendmsg(Msg msg, OpFlags flags) {
        return poster().send(
                        Operation.of(MSG_OUT, flags, msg.context()),
                        LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount()),
                        msg.addr(),
                        0,
                        msg.data());
    }

    @Override
    default Errno inject(MemorySegment buf, long len, long destAddr) {
        return poster().send(poster().injected(MSG_OUT, OpFlags.NONE), LocalBuffers.of(buf, len, null), destAddr, 0, 0);
    }

    @Override
    default Errno senddata(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long data,
            long destAddr,
            @Nullable MemorySegment context) {
        return poster().send(
                        poster().plain(MSG_OUT, OpFlags.REMOTE_CQ_DATA, context),
                        LocalBuffers.of(buf, len, desc),
                        destAddr,
                        0,
                        data);
    }

    @Override
    default Errno injectdata(MemorySegment buf, long len, long data, long destAddr) {
        return poster().send(
                        poster().injected(MSG_OUT, OpFlags.REMOTE_CQ_DATA),
                        LocalBuffers.of(buf, len, null),
                        destAddr,
                        0,
                        data);
    }

    @Override
    default Errno recv(
            MemorySegment buf, long len, @Nullable MemorySegment desc, long srcAddr, @Nullable MemorySegment context) {
        return poster().receive(
                        poster().plain(MSG_IN, OpFlags.NONE, context), LocalBuffers.of(buf, len, desc), srcAddr, 0, 0);
    }

    @Override
    default Errno recvv(
            List<Iovec> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            long srcAddr,
            @Nullable MemorySegment context) {
        return poster().receive(
                        poster().plain(MSG_IN, OpFlags.NONE, context),
                        LocalBuffers.of(iov, desc, count),
                        srcAddr,
                        0,
                        0);
    }

    @Override
    default Errno recvmsg(Msg msg, OpFlags flags) {
        return poster().receive(
                        Operation.of(MSG_IN, flags, msg.context()),
                        LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount()),
                        msg.addr(),
                        0,
                        0);
    }
}
