package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Iovec;
import dev.accord.fabric.MsgTagged;
import dev.accord.fabric.OpFlags;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls for tagged messages. */
interface TaggedCalls extends Endpoint {
    OpFlags TAGGED_OUT = OpFlags.TAGGED.with(OpFlags.SEND);
    OpFlags TAGGED_IN = OpFlags.TAGGED.with(OpFlags.RECV);

    Poster poster();

    @Override
    default Errno tsend(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long destAddr,
            long tag,
            @Nullable MemorySegment context) {
        return poster().send(
                        poster().plain(TAGGED_OUT, OpFlags.NONE, context),
                        LocalBuffers.of(buf, len, desc),
                        destAddr,
                        tag,
                        0);
    }

    @Override
    default Errno tsendv(
            List<Iovec> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            long destAddr,
            long tag,
            @Nullable MemorySegment context) {
        return poster().send(
                        poster().plain(TAGGED_OUT, OpFlags.NONE, context),
                        LocalBuffers.of(iov, desc, count),
                        destAddr,
                        tag,
                        0);
    }

    @Override
    default Errno tsendmsg(MsgTagged msg, OpFlags flags) {
        return poster().send(
                        Operation.of(TAGGED_OUT, flags, msg.context()),
                        LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount()),
                        msg.addr(),
                        msg.tag(),
                        msg.data());
    }

    @Override
    default Errno tinject(MemorySegment buf, long len, long destAddr, long tag) {
        return poster().send(
                        poster().injected(TAGGED_OUT, OpFlags.NONE), LocalBuffers.of(buf, len, null), destAddr, tag, 0);
    }

    @Override
    default Errno tsenddata(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long data,
            long destAddr,
            long tag,
            @Nullable MemorySegment context) {
        return poster().send(
                        poster().plain(TAGGED_OUT, OpFlags.REMOTE_CQ_DATA, context),
                        LocalBuffers.of(buf, len, desc),
                        destAddr,
                        tag,
                        data);
    }

    @Override
    default Errno tinjectdata(MemorySegment buf, long len, long data, long destAddr, long tag) {
        return poster().send(
                        poster().injected(TAGGED_OUT, OpFlags.REMOTE_CQ_DATA),
                        LocalBuffers.of(buf, len, null),
                        destAddr,
                        tag,
                        data);
    }

    @Override
    default Errno trecv(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long srcAddr,
            long tag,
            long ignore,
            @Nullable MemorySegment context) {
        return poster().receive(
                        poster().plain(TAGGED_IN, OpFlags.NONE, context),
                        LocalBuffers.of(buf, len, desc),
                        srcAddr,
                        tag,
                        ignore);
    }

    @Override
    default Errno trecvv(
            List<Iovec> iov,
            @Nullable List<MemorySegment> desc,
            long count,
            long srcAddr,
            long tag,
            long ignore,
            @Nullable MemorySegment context) {
        return poster().receive(
                        poster().plain(TAGGED_IN, OpFlags.NONE, context),
                        LocalBuffers.of(iov, desc, count),
                        srcAddr,
                        tag,
                        ignore);
    }

    @Override
    default Errno trecvmsg(MsgTagged msg, OpFlags flags) {
        return poster().receive(
                        Operation.of(TAGGED_IN, flags, msg.context()),
                        LocalBuffers.of(msg.msgIov(), msg.desc(), msg.iovCount()),
                        msg.addr(),
                        msg.tag(),
                        msg.ignore());
    }
}
