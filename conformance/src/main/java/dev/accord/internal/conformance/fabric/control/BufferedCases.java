package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.EpAttr;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.OptLevel;
import dev.accord.fabric.OptName;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Family;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.fabric.Network;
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
import dev.accord.internal.results.Payload;
import java.lang.foreign.MemorySegment;

/** Messages that the provider keeps until they are claimed or discarded, which only 1.x has. */
@Group("fabric/buffered")
final class BufferedCases {
    private static final long MAX_MSG_SIZE = 4096;

    @Case(name = "announced")
    @Verifies(Rules.BUFFERED_ANNOUNCED)
    void aMessageIsAnnounced(World world, @Sweep Buffering.Way way, @Sweep Family family, @Sweep boolean beyond) {
        Buffering buffering = Buffering.of(world, way, family);
        Payload message = buffering.payload(beyond);
        Buffering.Notice notice = buffering.announce(message);
        assertThat(notice.entry().field("len")).is(message.length());
        Observed context = notice.context().field("context").load("the RecvContext's context");
        Observed endpoint = notice.context().field("ep").load("the RecvContext's ep");
        Buffer posted = notice.posted();
        if (posted == null) {
            Placed receiver = new Placed(world.allocate("receiver", Long.BYTES), "pointer");
            receiver.store(buffering.pair().target().endpoint());
            assertThat(context).is(0);
            assertThat(endpoint).is(receiver.load("the receiver"));
        } else {
            assertThat(context).pointsTo(posted);
            assertThat(endpoint).is(0);
        }
    }

    @Case(name = "shown")
    @Verifies(Rules.BUFFERED_SHOWN)
    void theEntryShowsTheMessageOrItsStart(
            World world, @Sweep Buffering.Way way, @Sweep Family family, @Sweep boolean beyond) {
        Buffering buffering = Buffering.of(world, way, family);
        Payload message = buffering.payload(beyond);
        long least = world.setUp(() -> Buffering.option(buffering.pair().target(), OptName.BUFFERED_MIN))
                .bits();
        Observed entry = buffering.announced(message).entry();
        long shown = new OpFlags(entry.field("flags").bits()).has(OpFlags.MORE)
                ? Math.min(least, message.length())
                : message.length();
        if (shown > 0) {
            BufferAssert.assertThat(Checks.pointee(world, entry.field("buf"), shown), "the provider's buffer")
                    .holds(message.part(0, shown));
        }
    }

    @Case(name = "claim")
    @Verifies(Rules.BUFFERED_CLAIM)
    void aClaimGetsTheWholeMessage(World world, @Sweep Buffering.Way way, @Sweep Family family, @Sweep boolean beyond) {
        Buffering buffering = Buffering.of(world, way, family);
        Payload message = buffering.payload(beyond);
        Buffering.Notice notice = buffering.announced(message);
        Buffer own = world.allocate("own", Long.BYTES);
        notice.context().with("context", own);
        Observed entry = claim(buffering, notice, message);
        assertThat(entry.field("op_context")).pointsTo(own);
        assertThat(entry.field("flags")).hasBits(OpFlags.CLAIM.value());
    }

    @Case(name = "discard")
    @Verifies(Rules.BUFFERED_DISCARD)
    void aDiscardedMessageIsGone(World world, @Sweep Buffering.Way way, @Sweep Family family, @Sweep boolean beyond) {
        Buffering buffering = Buffering.of(world, way, family);
        Payload message = buffering.payload(beyond);
        Guarded room = new Guarded(world, "room", message.length());
        buffering.settle(buffering.announced(message), room.body, OpFlags.DISCARD);
        world.settle(Network.MOMENT);
        room.assertUntouched("the buffer of a discard");
        buffering.pair().target().rx().drain();
        Payload next = world.payload("next", Station.SIZE / 2);
        claim(buffering, buffering.announce(next), next);
    }

    @Case(name = "discard-entry")
    @Observes(Questions.BUFFERED_DISCARD_ENTRY)
    void whetherADiscardHasAnEntry(World world) {
        Buffering buffering = Buffering.of(world, Buffering.Way.BUFFERED_RECV, Family.UNTAGGED);
        buffering.settle(
                buffering.announced(buffering.payload(false)), world.allocate("room", Station.SIZE), OpFlags.DISCARD);
        world.settle();
        throw Ending.observed("after a discard, fi_cq_read gave "
                + buffering.pair().target().rx().read());
    }

    @Case(name = "variable")
    @Verifies(Rules.BUFFERED_VARIABLE)
    void aVariableMessageHasNoLimit(World world, @Sweep Family family) {
        Host host = Buffering.Way.VARIABLE_MSG.host(world, family);
        EpAttr limited = host.entry.ep().toBuilder().maxMsgSize(MAX_MSG_SIZE).build();
        Buffering buffering = Buffering.of(
                host, family, info -> info.toBuilder().epAttr(limited).build());
        Payload message = world.payload("message", 3 * MAX_MSG_SIZE);
        claim(buffering, buffering.announce(message), message);
    }

    @Case(name = "limit")
    @Verifies(Rules.SETOPT_BUFFERED_LIMIT)
    void theLimitIsKeptOrRefused(World world, @Sweep Buffering.Way way, @Sweep boolean most) {
        Host host = way.host(world, Family.UNTAGGED);
        Station station = Station.create(host, host.entry.info());
        long before = Buffering.option(station, OptName.BUFFERED_LIMIT).bits();
        long asked = most ? -1 : Buffering.option(station, OptName.BUFFERED_MIN).bits() + Station.SIZE;
        MemorySegment value = host.cell("size", asked).buffer().memory();
        Observed code = world.attempt(
                () -> station.endpoint().setopt(OptLevel.ENDPOINT, OptName.BUFFERED_LIMIT, value, Long.BYTES));
        station.enable(host.av());
        if (most) {
            assertThat(code).is(Errno.SUCCESS.value());
            assertThat(Buffering.option(station, OptName.BUFFERED_LIMIT)).isAtLeast(before);
        } else {
            Checks.oneOf(code, Errno.SUCCESS.value(), Errno.EMSGSIZE.value());
            assertThat(Buffering.option(station, OptName.BUFFERED_LIMIT)).is(code.bits() == 0 ? asked : before);
        }
    }

    /** Claims a message, checks its bytes, and gives the claim's entry. */
    private static Observed claim(Buffering buffering, Buffering.Notice notice, Payload message) {
        Guarded room = new Guarded(buffering.pair().host().world, "room", message.length());
        buffering.settle(notice, room.body, OpFlags.CLAIM);
        Observed entry = buffering.pair().target().rx().entry();
        BufferAssert.assertThat(room.body, "the message").holds(message);
        room.assertUntouchedOutside(0, message.length());
        return entry;
    }
}
