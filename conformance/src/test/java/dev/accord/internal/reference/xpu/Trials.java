package dev.accord.internal.reference.xpu;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.CqEntry;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.DeviceCounter;
import dev.accord.fabric.DeviceCq;
import dev.accord.fabric.DeviceEndpoint;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Scope;
import dev.accord.fabric.XpuOp;
import dev.accord.kernel.Index;
import dev.accord.kernel.Kernel;
import dev.accord.kernel.Pointer;
import dev.accord.kernel.WorkItem;

/** Kernels that do as they should. */
final class Trials {
    private Trials() {}

    @Kernel
    static void write(
            DeviceEndpoint ep, Pointer from, Pointer desc, Pointer peer, long key, int times, Pointer result) {
        for (int i = 0; i < times; i++) {
            result.setLong(
                    0,
                    ep.xpuWrite(
                            from,
                            Long.BYTES,
                            desc,
                            0,
                            peer,
                            0,
                            key,
                            from.plus(i % 1000),
                            OpFlags.NONE,
                            Scope.WORK_ITEM));
        }
    }

    @Kernel
    static void writeRange(DeviceEndpoint ep, Pointer from, long bytes, Pointer desc, Pointer peer, long at) {
        ep.xpuWrite(from, bytes, desc, 0, peer, at, Loop.KEY, Pointer.NULL, OpFlags.NONE, Scope.WORK_ITEM);
    }

    @Kernel
    static void send(DeviceEndpoint ep, Pointer from, Pointer desc, Pointer peer) {
        ep.xpuSend(from, Long.BYTES, desc, 0, peer, Pointer.NULL, OpFlags.NONE, Scope.WORK_ITEM);
    }

    @Kernel
    static void count(DeviceCounter counter, long ends, Pointer values) {
        while (values.getLong(0) + values.getLong(1) < ends) {
            counter.xpuCntrWait(ends, 1, Scope.WORK_ITEM);
            values.setLong(0, counter.xpuCntrRead(Scope.WORK_ITEM));
            values.setLong(1, counter.xpuCntrReaderr(Scope.WORK_ITEM));
        }
    }

    /** Keeps each entry, and last the result of one more read. */
    @Kernel
    static void drain(DeviceCq cq, int entries, Pointer into) {
        for (long taken = 0; taken < entries; ) {
            taken += cq.xpuCqSread(into.plus(taken * CqEntry.BYTES), entries - taken, 3, Scope.WORK_ITEM);
        }
        into.setLong(entries, cq.xpuCqRead(into.plus(entries * CqEntry.BYTES), 1, Scope.WORK_ITEM));
    }

    /** Each write is of one byte, to a place that no other has. */
    @Kernel
    static void flood(@Index int item, DeviceEndpoint ep, Pointer from, Pointer desc, Pointer peer, int each) {
        for (long at = (long) item * each; at < (item + 1L) * each; at++) {
            ep.xpuWrite(from.plus(at), 1, desc, 0, peer, at, Loop.KEY, Pointer.NULL, OpFlags.NONE, Scope.WORK_ITEM);
        }
    }

    @Kernel
    static void floodTogether(@Index int item, DeviceEndpoint ep, Pointer from, Pointer desc, Pointer peer, int each) {
        for (long at = (long) item * each; at < (item + 1L) * each; at++) {
            ep.xpuPostGroup(
                    XpuOp.WRITE,
                    from.plus(at),
                    1,
                    desc,
                    0,
                    peer,
                    at,
                    Loop.KEY,
                    Datatype.UINT8,
                    AtomicOp.ATOMIC_WRITE,
                    Pointer.NULL,
                    Pointer.NULL,
                    Pointer.NULL,
                    Pointer.NULL,
                    Pointer.NULL,
                    OpFlags.NONE,
                    WorkItem.groupSize(0),
                    WorkItem.localIndex(0));
        }
    }

    /** Each work-item writes its own word to the target's first, and notes the count that it then sees. */
    @Kernel
    static void race(
            @Index int item,
            DeviceEndpoint ep,
            Pointer from,
            Pointer desc,
            Pointer peer,
            DeviceCounter counter,
            Pointer seen) {
        from.setLong(item, item + 1L);
        ep.xpuWrite(
                from.plus((long) item * Long.BYTES),
                Long.BYTES,
                desc,
                0,
                peer,
                0,
                Loop.KEY,
                Pointer.NULL,
                OpFlags.NONE,
                Scope.WORK_ITEM);
        seen.setLong(item, counter.xpuCntrRead(Scope.WORK_ITEM));
    }

    @Kernel
    static void writeAndReuse(DeviceEndpoint ep, Pointer from, Pointer desc, Pointer peer, DeviceCounter counter) {
        for (int round = 1; round <= 5; round++) {
            from.setLong(0, round);
            ep.xpuWrite(from, Long.BYTES, desc, 0, peer, 0, Loop.KEY, Pointer.NULL, OpFlags.NONE, Scope.WORK_GROUP);
            counter.xpuCntrWait(round, -1, Scope.WORK_GROUP);
        }
    }

    /** The last member's write alone must have landed before it joins a group's post. */
    @Kernel
    static void aloneThenTogether(
            @Index int item, DeviceEndpoint ep, Pointer from, Pointer desc, Pointer peer, DeviceCounter counter) {
        if (item == WorkItem.groupSize(0) - 1) {
            ep.xpuWrite(from, 1, desc, 0, peer, 0, Loop.KEY, Pointer.NULL, OpFlags.NONE, Scope.WORK_ITEM);
            counter.xpuCntrWait(1, -1, Scope.WORK_ITEM);
        }
        floodTogether(item, ep, from, desc, peer, 1);
    }

    /** Each work-item raises its flag, and waits for all the others'. */
    @Kernel
    static void muster(@Index int item, int items, Pointer flags) {
        flags.setLongRelease(item, 1);
        for (int other = 0; other < items; other++) {
            while (flags.getLongAcquire(other) == 0) {}
        }
    }

    @Kernel
    static void place(@Index int item, Pointer into) {
        into.setInt(3L * item, WorkItem.subgroupIndex());
        into.setInt(3L * item + 1, WorkItem.subgroupLane());
        into.setInt(3L * item + 2, WorkItem.subgroupSize());
    }
}
