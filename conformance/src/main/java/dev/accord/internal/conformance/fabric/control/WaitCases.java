package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Command;
import dev.accord.fabric.CounterAttr;
import dev.accord.fabric.CqAttr;
import dev.accord.fabric.CqFormat;
import dev.accord.fabric.Eq;
import dev.accord.fabric.EqAttr;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.Fid;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.fabric.WaitAttr;
import dev.accord.fabric.WaitObj;
import dev.accord.fabric.WaitSet;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.internal.results.Condition;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

@Group("fabric/wait")
@SuppressWarnings("deprecation") // Wait sets are.
final class WaitCases {
    enum Waitable {
        EQ,
        CQ,
        COUNTER,
        SET
    }

    @Case(name = "kind")
    @Verifies(Rules.CONTROL_WAIT_KIND)
    void anObjectTellsItsKindOfWaitObject(World world, @Sweep Waitable object) {
        Host host = Host.any(world, Caps.MSG);
        Fid opened = open(host, object, WaitObj.FD);
        Placed kind = host.cell("WaitObj", WaitObj.NONE.value());
        Host.ifAgreed("GETWAITOBJ", () -> {
            opened.control(Command.GETWAITOBJ, kind.buffer().memory());
            return kind;
        });
        assertThat(kind.load("the wait object")).is(WaitObj.FD.value());
    }

    @Case(name = "descriptor")
    @Verifies(Rules.CONTROL_WAIT_FD)
    void aDescriptorCanBePolled(World world, @Sweep Waitable object) {
        Host host = Host.any(world, Caps.MSG);
        Descriptors.isValid(Descriptors.of(host, open(host, object, WaitObj.FD)));
    }

    @Case(name = "descriptors")
    @Verifies(Rules.CONTROL_POLLFD)
    void aListOfDescriptorsTellsItsLength(World world) {
        Host host = Host.any(world, Caps.MSG);
        Fid queue = open(host, Waitable.CQ, WaitObj.POLLFD);
        Placed list = Placed.allocate(world, "WaitPollfd");
        Runnable ask = () -> queue.control(Command.GETWAIT, list.buffer().memory());
        Observed code = world.attempt(ask);
        if (code.bits() != 0 && code.bits() != Errno.ETOOSMALL.value()) {
            throw Ending.unsupported("the provider answers GETWAIT with " + code);
        }
        long count = list.field("nfds").load("nfds").bits();
        assertThat(code).is((count == 0 ? Errno.SUCCESS : Errno.ETOOSMALL).value());
        Guarded array = new Guarded(world, "descriptors", count * Long.BYTES);
        list.with("fd", array.body);
        Checks.answers(world, Errno.SUCCESS, ask);
        array.assertUntouchedOutside(0, array.body.size());
        LongStream.range(0, count)
                .forEach(i -> Descriptors.isValid(
                        new Placed(array.body.slice(i * Long.BYTES, Integer.BYTES), "i32").load("a descriptor")));
    }

    @Case(name = "pending")
    @Verifies(Rules.TRYWAIT_PENDING)
    void anEntryForbidsBlocking(World world, @Sweep(names = {"eq", "cq"}) Waitable object) {
        Source source = source(world, object, WaitObj.FD);
        source.host().setUp(source.arrive());
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(trywait(source)).is(Errno.EAGAIN.value());
        }
    }

    @Case(name = "idle")
    @Verifies(Rules.TRYWAIT_IDLE)
    void anEmptiedQueueAllowsBlocking(World world, @Sweep(names = {"eq", "cq"}) Waitable object) {
        Source source = source(world, object, WaitObj.FD);
        source.host().setUp(source.arrive());
        source.host().setUp(source.take());
        awaitIdle(source);
    }

    @Case(name = "signals")
    @Verifies(Rules.TRYWAIT_SIGNALS)
    void anArrivalWakesTheDescriptor(World world, @Sweep(names = {"eq", "cq"}) Waitable object) {
        Source source = source(world, object, WaitObj.FD);
        Observed descriptor = Descriptors.of(source.host(), source.object());
        for (int round = 0; round < 3; round++) {
            source.prepare().run();
            source.host().setUp(() -> awaitIdle(source));
            source.start().run();
            assertThat(Descriptors.poll(descriptor, 2000)).isNot(0);
            source.host().setUp(source.take());
        }
    }

    @Case(name = "condition")
    @Verifies(Rules.CONTROL_WAIT_CONDITION)
    void anArrivalSignalsTheConditionVariable(World world, @Sweep(names = {"eq", "cq"}) Waitable object) {
        Source source = source(world, object, WaitObj.MUTEX_COND);
        ConditionVariable condition = ConditionVariable.of(world, source.object());
        // A signal that is left over from setting up must not pass for the arrival's.
        world.settle();
        condition.isSignalledBy(() -> source.host().setUp(source.arrive()));
        source.take().run();
    }

    @Case(name = "set")
    @Verifies(Rules.WAIT_SIGNALLED)
    void aWaitEndsWhenAMemberHasAnEntry(World world, @Sweep(names = {"eq", "cq"}) Waitable object) {
        Source source = source(world, object, WaitObj.SET);
        source.prepare().run();
        source.host().setUp(source.start());
        Checks.answers(world, Errno.SUCCESS, () -> requireNonNull(source.set()).wait_(2000));
        source.take().run();
    }

    @Case(name = "set-timeout")
    @Observes(Questions.WAIT_TIMEOUT)
    void whatAWaitGivesWhenItsTimeRunsOut(World world) {
        WaitSet set = set(Host.any(world, Caps.MSG), WaitObj.UNSPEC);
        throw Ending.observed("an empty set gave " + world.attempt(() -> set.wait_(10)));
    }

    @Case(name = "set-busy")
    @Verifies(Rules.CLOSE_WAIT_BUSY)
    void aSetInUseStaysOpen(World world, @Sweep(names = {"eq", "cq", "counter"}) Waitable object) {
        Host host = Host.any(world, Caps.MSG);
        WaitSet set = set(host, WaitObj.UNSPEC);
        Fid member = open(host, object, WaitObj.SET, set);
        Checks.answers(world, Errno.EBUSY, set::close);
        member.close();
        set.close();
    }

    /**
     * A queue, and the steps that bring it an entry.
     *
     * @param start makes no call on the queue or its endpoint
     * @param arrive prepares and starts, and then lets the entry get there
     */
    private record Source(
            Host host,
            Fid object,
            @Nullable WaitSet set,
            Runnable prepare,
            Runnable start,
            Runnable arrive,
            Runnable take) {}

    private static Source source(World world, Waitable object, WaitObj kind) {
        Host host = Host.any(world, Caps.MSG);
        WaitSet set = kind.equals(WaitObj.SET) ? set(host, WaitObj.UNSPEC) : null;
        if (object == Waitable.EQ) {
            EventQueue queue = new EventQueue(world, (Eq) open(host, object, kind, set));
            return new Source(
                    host,
                    queue.eq(),
                    set,
                    () -> {},
                    () -> queue.write(1),
                    () -> queue.write(1),
                    () -> queue.next(Event.NOTIFY));
        }
        Completions queue = new Completions(host, CqAttr.builder().waitObj(kind).waitSet(set));
        Pair pair = Pair.of(
                host,
                info -> Station.create(host, info),
                info -> Station.create(host, info, queue, queue, OpFlags.NONE));
        Runnable progress = queue.progress();
        AtomicBoolean driven = new AtomicBoolean(true);
        world.driveProgressWith(() -> {
            if (driven.get()) {
                progress.run();
            }
        });
        pair.warmUp();
        Payload message = pair.source().payload("message");
        AtomicReference<Station.Inbox> inbox = new AtomicReference<>();
        AtomicReference<Buffer> sent = new AtomicReference<>();
        Runnable prepare = () -> inbox.set(world.setUp(pair.target()::receive));
        Runnable start = () -> {
            driven.set(false);
            sent.set(pair.source().send(message, pair.peer()));
            pair.source().tx().progress().run();
        };
        return new Source(
                host,
                queue.cq,
                set,
                prepare,
                start,
                () -> {
                    prepare.run();
                    start.run();
                    driven.set(true);
                    BufferAssert.assertThat(requireNonNull(inbox.get()).memory().body, "the message")
                            .comesToHold(message);
                    world.settle();
                },
                () -> {
                    driven.set(true);
                    pair.target().gets(requireNonNull(inbox.get()), message);
                    pair.source().tx().completes(requireNonNull(sent.get()));
                });
    }

    private static Observed trywait(Source source) {
        Host host = source.host();
        Observed code = host.world.attempt(() -> host.fabric.trywait(List.of(source.object()), 1));
        if (code.bits() == Errno.ENOSYS.value()) {
            throw Ending.unsupported("the provider has no trywait");
        }
        return code;
    }

    private static void awaitIdle(Source source) {
        source.host()
                .world
                .await("trywait to succeed", () -> trywait(source).is(Condition.Relation.EQUAL, Errno.SUCCESS.value()));
    }

    private static WaitSet set(Host host, WaitObj kind) {
        return host.optional(
                "wait sets",
                () -> host.fabric.waitOpen(WaitAttr.builder().waitObj(kind).build()));
    }

    private static Fid open(Host host, Waitable object, WaitObj kind) {
        return open(host, object, kind, null);
    }

    private static Fid open(Host host, Waitable object, WaitObj kind, @Nullable WaitSet set) {
        return Host.ifAgreed("that wait object", () -> switch (object) {
            case EQ ->
                host.fabric.eqOpen(
                        EqAttr.builder()
                                .flags(OpFlags.WRITE)
                                .waitObj(kind)
                                .waitSet(set)
                                .build(),
                        null);
            case CQ ->
                host.domain.cqOpen(
                        CqAttr.builder()
                                .format(CqFormat.MSG)
                                .waitObj(kind)
                                .waitSet(set)
                                .build(),
                        null);
            case COUNTER ->
                host.domain.cntrOpen(
                        CounterAttr.builder().waitObj(kind).waitSet(set).build(), null);
            case SET -> host.fabric.waitOpen(WaitAttr.builder().waitObj(kind).build());
        });
    }
}
