package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Counter;
import dev.accord.fabric.Cq;
import dev.accord.fabric.CqAttr;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Fid;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.PollAttr;
import dev.accord.fabric.PollSet;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Condition;
import java.util.List;
import java.util.stream.Stream;

@Group("fabric/poll")
@SuppressWarnings("deprecation") // Poll sets are.
final class PollCases {
    /** A pair whose target's queue is in a poll set, and is driven by nothing else. */
    private record Polled(Pair pair, PollSet set, Completions queue) {
        /** Starts a message to the target, and polls until the set reports this context. */
        void reportsMessage(Buffer context) {
            pair.target().receive();
            pair.host().world.driveProgressWith(() -> set.poll(4));
            pair.source().send(pair.source().payload("message"), pair.peer());
            reports(context);
        }

        void reports(Buffer context) {
            World world = pair.host().world;
            world.await("the set to report a member", () -> {
                set.poll(1);
                return world.recorder().returned().is(Condition.Relation.EQUAL, 1);
            });
            assertThat(world.recorder().output("context").element(0)).pointsTo(context);
        }
    }

    @Case(name = "queue")
    @Verifies(Rules.POLL_QUEUE)
    void aQueueIsReportedWhileItHasAnEntry(World world) {
        Polled polled = polled(world);
        polled.reportsMessage(polled.queue().context);
        world.settle();
        for (int again = 0; again < 2; again++) {
            polled.set().poll(4);
            assertThat(world.recorder().returned()).is(1);
        }
        polled.set().pollDel(polled.queue().cq, 0);
    }

    @Case(name = "counter")
    @Verifies(Rules.POLL_COUNTER)
    void aCounterIsReportedWhenATransferEnds(World world) {
        Host host = Host.any(world, Caps.MSG);
        Buffer context = world.allocate("counter", 8);
        Counter counter = host.counter(context.memory());
        Pair pair = Pair.of(host, info -> Station.create(host, info), info -> {
            Station station = Station.create(host, info);
            host.setUp(() -> station.endpoint().epBind(counter, OpFlags.RECV));
            return station;
        });
        PollSet set = set(host, counter);
        pair.warmUp();
        new Polled(pair, set, pair.target().rx()).reports(context);
        set.pollDel(counter, 0);
    }

    @Case(name = "limit")
    @Verifies(Rules.POLL_LIMIT)
    void noMoreAreReportedThanFit(World world) {
        Pair pair = Pair.of(Host.any(world, Caps.MSG));
        List<Cq> queues = List.of(pair.source().tx().cq, pair.target().rx().cq);
        PollSet set = set(pair.host(), queues.getFirst(), queues.getLast());
        pair.host().setUp(() -> {
            pair.target().receive();
            pair.source().send(pair.source().payload("message"), pair.peer());
            world.await("both queues to have an entry", () -> {
                set.poll(2);
                return world.recorder().returned().is(Condition.Relation.AT_LEAST, 2);
            });
        });
        set.poll(1);
        assertThat(world.recorder().returned()).is(1);
        queues.forEach(it -> set.pollDel(it, 0));
    }

    @Case(name = "removed")
    @Verifies(Rules.POLL_DEL_GONE)
    void aRemovedQueueIsNotReported(World world) {
        Polled polled = polled(world);
        polled.pair().host().setUp(() -> polled.reportsMessage(polled.queue().context));
        polled.set().pollDel(polled.queue().cq, 0);
        polled.set().poll(4);
        assertThat(world.recorder().returned()).is(0);
    }

    @Case(name = "busy")
    @Verifies(Rules.CLOSE_POLL_BUSY)
    void aSetWithMembersStaysOpen(World world) {
        Host host = Host.any(world, Caps.MSG);
        Cq queue = new Completions(host, CqAttr.builder()).cq;
        PollSet set = set(host, queue);
        Checks.answers(world, Errno.EBUSY, set::close);
        set.pollDel(queue, 0);
        set.close();
    }

    private static Polled polled(World world) {
        Host host = Host.any(world, Caps.MSG);
        Completions queue = new Completions(host, CqAttr.builder());
        Pair pair = Pair.of(
                host,
                info -> Station.create(host, info),
                info -> Station.create(host, info, queue, queue, OpFlags.NONE));
        return new Polled(pair, set(host, queue.cq), queue);
    }

    private static PollSet set(Host host, Fid... members) {
        PollSet set = host.optional(
                "poll sets", () -> host.domain.pollOpen(PollAttr.builder().build()));
        host.setUp(() -> Stream.of(members).forEach(it -> set.pollAdd(it, 0)));
        return set;
    }
}
