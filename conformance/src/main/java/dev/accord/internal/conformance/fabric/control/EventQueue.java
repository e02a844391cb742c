package dev.accord.internal.conformance.fabric.control;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Eq;
import dev.accord.fabric.EqAttr;
import dev.accord.fabric.EqEntry;
import dev.accord.fabric.EqReadResult;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.EventData;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.WaitObj;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.ObservedAssert;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import dev.accord.runtime.Outcome;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;

/** An event queue, and what is expected of it. */
record EventQueue(World world, Eq eq) {
    static final long ROOM = 4096;

    /** The size of an event that is no connection's. */
    static final long ENTRY_SIZE = 24;

    /** Where a connection's data starts in its event. */
    static final long CM_HEADER = 16;

    /**
     * An event that was read.
     *
     * @param data the member of the buffer that the event is in
     */
    record Taken(EventData typed, Observed data, Observed size) {}

    /** One that moves connections along whenever the rank waits. */
    static EventQueue driven(Host host) {
        EventQueue queue = open(host, EqAttr.builder().waitObj(WaitObj.UNSPEC));
        host.world.driveProgressWith(() -> queue.eq.eqRead(ROOM, OpFlags.PEEK));
        return queue;
    }

    static EventQueue open(Host host, EqAttr.Builder attr) {
        return new EventQueue(
                host.world, host.optional("such event queues", () -> host.fabric.eqOpen(attr.build(), null)));
    }

    static EventQueue writable(Host host, WaitObj waitObj) {
        EqAttr attr = EqAttr.builder().flags(OpFlags.WRITE).waitObj(waitObj).build();
        return new EventQueue(host.world, Host.ifAgreed("that event queue", () -> host.fabric.eqOpen(attr, null)));
    }

    /** Adds an event of the case's own. */
    void write(long number) {
        eq.eqWrite(
                Event.NOTIFY,
                EventData.builder()
                        .notify_(EqEntry.builder().fid(eq).data(number).build())
                        .build(),
                ENTRY_SIZE,
                OpFlags.NONE);
    }

    /** The last read gave that event. */
    void gave(long number) {
        ObservedAssert.assertThat(world.recorder().code()).is(Errno.SUCCESS.value());
        ObservedAssert.assertThat(world.recorder().output("event")).is(Event.NOTIFY.value());
        ObservedAssert.assertThat(world.recorder().output("buf").field("notify").field("data"))
                .is(number);
    }

    Observed read(OpFlags flags) {
        return world.attempt(() -> eq.eqRead(ROOM, flags));
    }

    /** The next event, which must come and be of this kind. */
    Taken next(Event kind) {
        AtomicReference<EventData> read = new AtomicReference<>();
        world.await(
                "the event " + kind,
                () -> world.attempt(() -> {
                            if (eq.eqRead(ROOM, OpFlags.NONE)
                                    instanceof Outcome.Done<EqReadResult, Errno>(EqReadResult it)) {
                                read.set(it.buf());
                            }
                        })
                        .is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value()));
        ObservedAssert.assertThat(world.recorder().code()).is(Errno.SUCCESS.value());
        ObservedAssert.assertThat(world.recorder().output("event")).is(kind.value());
        return new Taken(
                requireNonNull(read.get()),
                world.recorder().output("buf").field(kind.toString().toLowerCase(Locale.ROOT)),
                world.recorder().returned());
    }

    /** Waits until a read gives something other than {@code EAGAIN}, and gives its code. */
    Observed stirs() {
        world.await("an event", () -> read(OpFlags.NONE).is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value()));
        return world.recorder().code();
    }

    /** The next failure, which must come. */
    Observed failure() {
        ObservedAssert.assertThat(stirs()).is(Errno.EAVAIL.value());
        Checks.answers(world, Errno.SUCCESS, () -> eq.eqReaderr(OpFlags.NONE));
        return world.recorder().output("buf");
    }

    void isEmpty(String label) {
        ObservedAssert.assertThat(read(OpFlags.NONE).as(label)).is(Errno.EAGAIN.value());
    }
}
