package dev.accord.internal.conformance.fabric.control;

import dev.accord.fabric.Cq;
import dev.accord.fabric.CqAttr;
import dev.accord.fabric.CqFormat;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.WaitObj;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import java.util.function.Supplier;

/** A completion queue, and what is expected of it. */
final class Completions {
    final Cq cq;

    /** What it was opened with. */
    final Buffer context;

    private final World world;

    Completions(Host host) {
        this(host, CqAttr.builder());
        world.driveProgressWith(progress());
    }

    /** Makes one whose progress only the case's own calls drive. */
    Completions(Host host, CqAttr.Builder attr) {
        this.world = host.world;
        this.context = world.allocate("queue", 8);
        CqAttr wanted = attr.format(CqFormat.MSG).build();
        Supplier<Cq> open = () -> host.domain.cqOpen(wanted, context.memory());
        this.cq = wanted.waitObj().equals(WaitObj.NONE) ? world.setUp(open) : Host.ifAgreed("that wait object", open);
    }

    /** A call that drives progress and takes nothing. */
    Runnable progress() {
        Placed room = Placed.allocate(world, "CqMsgEntry");
        return () -> cq.cqRead(room.buffer().memory(), 0);
    }

    /** The next entry comes, and is the success of this transfer. */
    void completes(Buffer transfer) {
        ObservedAssert.assertThat(next()).pointsTo(transfer);
    }

    /** The same for two transfers, in either order. */
    void completesBoth(Buffer one, Buffer other) {
        Observed first = next();
        boolean inOrder = first.bits() == one.memory().address();
        ObservedAssert.assertThat(first).pointsTo(inOrder ? one : other);
        completes(inOrder ? other : one);
    }

    private Observed next() {
        Placed room = Placed.allocate(world, "CqMsgEntry");
        world.await("a completion", () -> read(room).is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value()));
        ObservedAssert.assertThat(world.recorder().code()).is(Errno.SUCCESS.value());
        return room.load("completion").field("op_context");
    }

    void isEmpty(String label) {
        ObservedAssert.assertThat(read(Placed.allocate(world, "CqMsgEntry")).as(label))
                .is(Errno.EAGAIN.value());
    }

    /** Takes the entries that are there, failures too. */
    void drain() {
        Placed room = Placed.allocate(world, "CqMsgEntry");
        for (int left = 16; left > 0 && read(room).bits() != Errno.EAGAIN.value(); left--) {
            if (world.recorder().code().bits() == Errno.EAVAIL.value()) {
                cq.cqReaderr(OpFlags.NONE);
            }
        }
    }

    private Observed read(Placed room) {
        return world.attempt(() -> cq.cqRead(room.buffer().memory(), 1));
    }
}
