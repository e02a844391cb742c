package dev.accord.internal.reference.fabric;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Ioc;
import dev.accord.fabric.Iovec;
import dev.accord.fabric.Msg;
import dev.accord.fabric.MsgAtomic;
import dev.accord.fabric.MsgRma;
import dev.accord.fabric.MsgTagged;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.OpType;
import dev.accord.fabric.RmaIoc;
import dev.accord.fabric.RmaIov;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads the operation of a piece of deferred work, as {@code rdma/fi_trigger.h} lays it out. */
record DeferredCall(Runnable check, Supplier<Errno> call) {
    /** The words of the longest, {@code struct fi_op_compare_atomic}. Only those that the type has are read. */
    private static final int LONGEST = 17;

    private record Vector(long address, long descriptors, long count) {
        static Vector read(Words words) {
            return new Vector(words.next(), words.next(), words.next());
        }

        List<Iovec> buffers() {
            return array(address, count, 2, it -> {
                long base = it.next();
                long length = it.next();
                return Iovec.builder()
                        .iovBase(Words.bytes(base, length))
                        .iovLen(length)
                        .build();
            });
        }

        List<Ioc> arrays(Datatype type) {
            return array(address, count, 2, it -> {
                long base = it.next();
                long elements = it.next();
                return Ioc.builder()
                        .addr(Words.bytes(base, Elements.bytes(type, elements)))
                        .count(elements)
                        .build();
            });
        }

        @Nullable
        List<MemorySegment> desc() {
            return descriptors == 0 ? null : array(descriptors, count, 1, it -> MemorySegment.ofAddress(it.next()));
        }
    }

    static DeferredCall read(OpType type, long address) {
        Words op = Words.at(address, LONGEST);
        if (type.equals(OpType.CNTR_SET) || type.equals(OpType.CNTR_ADD)) {
            ReferenceCounter counter = op.handle(ReferenceCounter.class);
            long value = op.next();
            return new DeferredCall(() -> {}, () -> {
                if (type.equals(OpType.CNTR_SET)) {
                    counter.cntrSet(value);
                } else {
                    counter.cntrAdd(value);
                }
                return Errno.SUCCESS;
            });
        }
        Resource.require(type.value() <= OpType.COMPARE_ATOMIC.value(), Errno.ENOSYS, "there is no such type of work");
        DataPath ep = op.handle(DataPath.class);
        Vector local = Vector.read(op);
        long peer = op.next();
        boolean receives = type.equals(OpType.RECV) || type.equals(OpType.TRECV);
        Runnable check = () -> ep.checkUsable(!receives);
        if (type.equals(OpType.SEND) || type.equals(OpType.RECV)) {
            Msg msg = Msg.builder()
                    .msgIov(local.buffers())
                    .desc(local.desc())
                    .iovCount(local.count())
                    .addr(peer)
                    .context(op.pointer())
                    .data(op.next())
                    .build();
            OpFlags flags = new OpFlags(op.next());
            return new DeferredCall(check, () -> receives ? ep.recvmsg(msg, flags) : ep.sendmsg(msg, flags));
        }
        if (type.equals(OpType.TSEND) || type.equals(OpType.TRECV)) {
            MsgTagged msg = MsgTagged.builder()
                    .msgIov(local.buffers())
                    .desc(local.desc())
                    .iovCount(local.count())
                    .addr(peer)
                    .tag(op.next())
                    .ignore(op.next())
                    .context(op.pointer())
                    .data(op.next())
                    .build();
            OpFlags flags = new OpFlags(op.next());
            return new DeferredCall(check, () -> receives ? ep.trecvmsg(msg, flags) : ep.tsendmsg(msg, flags));
        }
        long remote = op.next();
        long count = op.next();
        if (type.equals(OpType.READ) || type.equals(OpType.WRITE)) {
            MsgRma msg = MsgRma.builder()
                    .msgIov(local.buffers())
                    .desc(local.desc())
                    .iovCount(local.count())
                    .addr(peer)
                    .rmaIov(array(
                            remote,
                            count,
                            3,
                            it -> RmaIov.builder()
                                    .addr(it.next())
                                    .len(it.next())
                                    .key(it.next())
                                    .build()))
                    .rmaIovCount(count)
                    .context(op.pointer())
                    .data(op.next())
                    .build();
            OpFlags flags = new OpFlags(op.next());
            return new DeferredCall(
                    check, () -> type.equals(OpType.READ) ? ep.readmsg(msg, flags) : ep.writemsg(msg, flags));
        }
        // Two enums share this word.
        long typeAndOp = op.next();
        Datatype datatype = new Datatype((int) typeAndOp);
        MsgAtomic msg = MsgAtomic.builder()
                .msgIov(local.arrays(datatype))
                .desc(local.desc())
                .iovCount(local.count())
                .addr(peer)
                .rmaIov(array(
                        remote,
                        count,
                        3,
                        it -> RmaIoc.builder()
                                .addr(it.next())
                                .count(it.next())
                                .key(it.next())
                                .build()))
                .rmaIovCount(count)
                .datatype(datatype)
                .op(new AtomicOp(typeAndOp >>> Integer.SIZE))
                .context(op.pointer())
                .data(op.next())
                .build();
        return new DeferredCall(check, atomic(type, ep, msg, op));
    }

    private static Supplier<Errno> atomic(OpType type, DataPath ep, MsgAtomic msg, Words op) {
        if (type.equals(OpType.ATOMIC)) {
            OpFlags flags = new OpFlags(op.next());
            return () -> ep.atomicmsg(msg, flags);
        }
        Vector result = Vector.read(op);
        if (type.equals(OpType.FETCH_ATOMIC)) {
            OpFlags flags = new OpFlags(op.next());
            return () -> ep.fetchAtomicmsg(msg, result.arrays(msg.datatype()), result.desc(), result.count(), flags);
        }
        Vector compare = Vector.read(op);
        OpFlags flags = new OpFlags(op.next());
        return () -> ep.compareAtomicmsg(
                msg,
                compare.arrays(msg.datatype()),
                compare.desc(),
                compare.count(),
                result.arrays(msg.datatype()),
                result.desc(),
                result.count(),
                flags);
    }

    private static <T> List<T> array(long address, long count, int wordsEach, Function<Words, T> element) {
        Words words = Words.at(address, count * wordsEach);
        return LongStream.range(0, count).mapToObj(_ -> element.apply(words)).toList();
    }
}
