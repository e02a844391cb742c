package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Av;
import dev.accord.fabric.Caps;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Eq;
import dev.accord.fabric.EqAttr;
import dev.accord.fabric.EqEntry;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.EventData;
import dev.accord.fabric.Fid;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.PassiveEndpoint;
import dev.accord.fabric.Rules;
import dev.accord.fabric.WaitObj;
import dev.accord.internal.conformance.fabric.Stopwatch;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sharing;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import java.time.Duration;
import java.util.stream.LongStream;

@Group("fabric/eq")
final class EventCases {
    @Case(name = "empty")
    @Verifies(Rules.EQ_READ_EMPTY)
    void anEmptyQueueSaysSo(World world, @Sweep(names = {"none", "unspec"}) WaitObj wait) {
        EventQueue.open(Host.any(world, Caps.MSG), EqAttr.builder().waitObj(wait))
                .isEmpty("fi_eq_read");
    }

    @Case(name = "no-failure")
    @Verifies(Rules.EQ_READERR_EMPTY)
    void anEventIsNoFailure(World world, @Sweep({0, 1}) int events) {
        EventQueue queue = filled(world, events);
        Checks.answers(world, Errno.EAGAIN, () -> queue.eq().eqReaderr(OpFlags.NONE));
    }

    @Case(name = "write")
    @Verifies(Rules.EQ_WRITE_SUPPORTED)
    void aWrittenEventComesBackUnchanged(World world) {
        Host host = Host.any(world, Caps.MSG);
        EventQueue queue = new EventQueue(
                world,
                host.fabric.eqOpen(
                        EqAttr.builder()
                                .flags(OpFlags.WRITE)
                                .waitObj(WaitObj.UNSPEC)
                                .build(),
                        null));
        Buffer context = world.allocate("context", 8);
        EqEntry entry = EqEntry.builder()
                .fid(host.domain)
                .context(context.memory())
                .data(0x0123456789ABCDEFL)
                .build();
        queue.eq()
                .eqWrite(
                        Event.MR_COMPLETE,
                        EventData.builder().mrComplete(entry).build(),
                        EventQueue.ENTRY_SIZE,
                        OpFlags.NONE);
        Observed event = queue.next(Event.MR_COMPLETE).data();
        Checks.sameObject(event.field("fid"), host.domain, "the domain");
        assertThat(event.field("context")).pointsTo(context);
        assertThat(event.field("data")).is(entry.data());
    }

    @Case(name = "write-size")
    @Verifies(Rules.EQ_WRITE_SIZE)
    void aWriteReturnsItsSize(World world) {
        filled(world, 1);
        assertThat(world.recorder().returned()).is(EventQueue.ENTRY_SIZE);
    }

    @Case(name = "read-size")
    @Verifies(Rules.EQ_READ_SIZE)
    void aReadReturnsTheSizeOfTheEvent(World world) {
        assertThat(filled(world, 2).next(Event.NOTIFY).size()).is(EventQueue.ENTRY_SIZE);
    }

    @Case(name = "once")
    @Verifies(Rules.EQ_READ_ONCE)
    void eventsComeOutOnceAndInOrder(World world) {
        givesAll(filled(world, 5), 5).isEmpty("a sixth read");
    }

    @Case(name = "peek")
    @Verifies(Rules.EQ_READ_PEEK)
    void aPeekLeavesTheEvent(World world) {
        EventQueue queue = filled(world, 2);
        for (int peek = 0; peek < 2; peek++) {
            queue.read(OpFlags.PEEK);
            queue.gave(1);
        }
        givesAll(queue, 2);
    }

    @Case(name = "size")
    @Verifies(Rules.EQ_OPEN_SIZE)
    void aQueueHoldsItsSize(World world, @Sweep({1, 100}) int size) {
        EventQueue queue = EventQueue.open(
                Host.any(world, Caps.MSG),
                EqAttr.builder().flags(OpFlags.WRITE).size(size).waitObj(WaitObj.UNSPEC));
        LongStream.rangeClosed(1, size).forEach(queue::write);
        givesAll(queue, size);
    }

    @Case(name = "overrun")
    @Verifies(Rules.EQ_READ_OVERRUN)
    void whatWasAcceptedIsKept(World world) {
        EventQueue queue = EventQueue.open(
                Host.any(world, Caps.MSG),
                EqAttr.builder().flags(OpFlags.WRITE).size(4).waitObj(WaitObj.UNSPEC));
        int accepted = 0;
        while (accepted < 70 && write(queue, accepted + 1).bits() == 0) {
            accepted++;
        }
        boolean overrun = world.recorder().code().bits() == Errno.EOVERRUN.value();
        givesAll(queue, accepted);
        if (overrun) {
            assertThat(write(queue, 0)).is(Errno.EOVERRUN.value());
        }
    }

    @Case(name = "blocking-ready")
    @Verifies(Rules.EQ_SREAD_READY)
    void aBlockingReadGivesWhatIsThere(World world, @Sweep(names = {"unspec", "fd", "yield"}) WaitObj wait) {
        EventQueue queue = EventQueue.writable(Host.any(world, Caps.MSG), wait);
        LongStream.rangeClosed(1, 2).forEach(queue::write);
        for (int number = 1; number <= 2; number++) {
            world.attempt(() -> queue.eq().eqSread(EventQueue.ROOM, 1000, OpFlags.NONE));
            queue.gave(number);
        }
    }

    @Case(name = "blocking-wakes")
    @Verifies(Rules.EQ_SREAD_WAKES)
    void anEventEndsABlockingRead(World world, @Sweep(names = {"unspec", "fd", "yield"}) WaitObj wait) {
        EventQueue queue = EventQueue.writable(Host.any(world, Caps.MSG), wait);
        world.inParallel(2, Sharing.FREE, thread -> {
            if (thread == 0) {
                world.settle(Duration.ofMillis(20));
                queue.write(1);
            } else {
                Stopwatch.wakes(world, limit -> queue.eq().eqSread(EventQueue.ROOM, limit, OpFlags.NONE));
                queue.gave(1);
            }
        });
    }

    @Case(name = "blocking-timeout")
    @Verifies(Rules.EQ_SREAD_TIMEOUT)
    void aBlockingReadWaitsOutItsTime(World world, @Sweep(names = {"unspec", "fd"}) WaitObj wait) {
        EventQueue queue = EventQueue.writable(Host.any(world, Caps.MSG), wait);
        // A wait object that is still signalled from this must not cut the next wait short.
        queue.write(1);
        world.setUp(() -> queue.next(Event.NOTIFY));
        Stopwatch.timesOut(world, 60, Errno.EAGAIN, limit -> queue.eq().eqSread(EventQueue.ROOM, limit, OpFlags.NONE));
    }

    @Case(name = "busy")
    @Verifies(Rules.CLOSE_EQ_BUSY)
    void aBoundQueueStaysOpen(World world, @Sweep boolean passive) {
        Host host = passive ? Host.of(world, Caps.MSG, EpType.MSG) : Host.any(world, Caps.MSG);
        Eq eq = EventQueue.open(host, EqAttr.builder().waitObj(WaitObj.UNSPEC)).eq();
        Av av = host.entry.isConnected() ? null : host.av();
        Fid holder = host.optional("event queues for this endpoint", () -> {
            if (passive) {
                PassiveEndpoint endpoint = host.fabric.passiveEp(host.entry.info(), null);
                endpoint.pepBind(eq, OpFlags.NONE);
                return endpoint;
            }
            Station station = Station.create(host, host.entry.info());
            if (av != null) {
                station.endpoint().epBind(eq, OpFlags.NONE);
            }
            return station.enable(av == null ? eq : av).endpoint();
        });
        if (world.attempt(eq::close).bits() == 0 && !host.entry.isConnected()) {
            throw Ending.unsupported("the provider's unconnected endpoints ignore an event queue");
        }
        assertThat(world.recorder().code()).is(Errno.EBUSY.value());
        holder.close();
        eq.close();
    }

    @Case(name = "unread")
    @Verifies(Rules.CLOSE_EQ_EVENTS)
    void aQueueWithEventsCloses(World world) {
        filled(world, 3).eq().close();
    }

    /** A queue with events that are numbered from 1. */
    private static EventQueue filled(World world, int events) {
        Host host = Host.any(world, Caps.MSG);
        EventQueue queue = EventQueue.writable(host, WaitObj.UNSPEC);
        host.setUp(() -> LongStream.rangeClosed(1, events).forEach(queue::write));
        return queue;
    }

    private static Observed write(EventQueue queue, long number) {
        return queue.world().attempt(() -> queue.write(number));
    }

    private static EventQueue givesAll(EventQueue queue, int events) {
        for (int number = 1; number <= events; number++) {
            queue.read(OpFlags.NONE);
            queue.gave(number);
        }
        return queue;
    }
}
