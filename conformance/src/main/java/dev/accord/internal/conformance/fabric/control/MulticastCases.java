package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.AddrFormat;
import dev.accord.fabric.Av;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Event;
import dev.accord.fabric.Mc;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Group("fabric/multicast")
final class MulticastCases {
    private record Member(Station station, EventQueue events, Mc group, Buffer context) {}

    @Case(name = "event")
    @Verifies(Rules.JOIN_EVENT)
    void aJoinEndsWithAnEvent(World world) {
        Host host = host(world, Caps.NONE);
        Member member = join(host, groupOf(host), OpFlags.NONE);
        Observed event = member.events().next(Event.JOIN_COMPLETE).data();
        Checks.sameObject(event.field("fid"), member.group(), "the group");
        assertThat(event.field("context")).pointsTo(member.context());
    }

    @Case(name = "direction")
    @Verifies(Rules.JOIN_DIRECTION)
    void aJoinNeedsTheDirection(World world, @Sweep(names = {"send", "recv"}) Caps has) {
        Host host = host(world, has);
        Buffer group = groupOf(host);
        Endpoint endpoint = enabled(host, EventQueue.driven(host)).endpoint();
        Checks.fails(world.attempt(
                () -> endpoint.join(group.memory(), has.equals(Caps.SEND) ? OpFlags.RECV : OpFlags.SEND, null)));
    }

    @Case(name = "reaches")
    @Verifies(Rules.MC_ADDR_REACHES)
    void aMessageReachesEveryMember(World world) {
        List<Member> members = members(world);
        List<Station.Inbox> inboxes =
                members.stream().skip(1).map(it -> it.station().receive()).toList();
        Payload message = send(members.getFirst());
        IntStream.range(0, inboxes.size())
                .forEach(i -> members.get(i + 1).station().gets(inboxes.get(i), message));
    }

    @Case(name = "leave")
    @Verifies(Rules.CLOSE_LEAVES_GROUP)
    void aMemberThatHasLeftGetsNothing(World world) {
        List<Member> members = members(world);
        Station.Inbox left = members.getLast().station().receive();
        Station.Inbox stayed = members.get(1).station().receive();
        members.getLast().group().close();
        members.get(1).station().gets(stayed, send(members.getFirst()));
        world.settle();
        left.memory().assertUntouched("the buffer of the member that left");
    }

    /** A sender and two receivers. */
    private static List<Member> members(World world) {
        Host host = host(world, Caps.NONE);
        Buffer group = groupOf(host);
        return world.setUp(() -> {
            List<Member> members = Stream.of(OpFlags.SEND, OpFlags.RECV, OpFlags.NONE)
                    .map(it -> join(host, group, it))
                    .toList();
            members.forEach(it -> it.events().next(Event.JOIN_COMPLETE));
            return members;
        });
    }

    private static Payload send(Member member) {
        Payload message = member.station().payload("message");
        member.station()
                .tx()
                .completes(member.station().send(message, member.group().mcAddr()));
        return message;
    }

    private static Host host(World world, Caps directions) {
        Entry entry = Query.of(world, Caps.MSG.with(Caps.MULTICAST, directions))
                .with("tx_attr.op_flags", OpFlags.MULTICAST.value())
                .first(Query.UNCONNECTED);
        if (!entry.info().addrFormat().equals(AddrFormat.FORMAT_UNSPEC)) {
            throw Ending.unsupported(
                    "a group in the format " + entry.info().addrFormat() + " would reach beyond this machine");
        }
        return new Host(world, entry);
    }

    /** The API has no way to make up a group's address, so the cases use an endpoint's. */
    private static Buffer groupOf(Host host) {
        return Station.open(host).name();
    }

    private static Station enabled(Host host, EventQueue events) {
        Av av = host.av();
        Station station = Station.create(host, host.entry.info());
        host.setUp(() -> station.endpoint().epBind(events.eq(), OpFlags.NONE));
        return station.enable(av);
    }

    private static Member join(Host host, Buffer group, OpFlags flags) {
        EventQueue events = EventQueue.driven(host);
        Station station = enabled(host, events);
        Buffer context = host.world.allocate("context", 64);
        return new Member(station, events, station.endpoint().join(group.memory(), flags, context.memory()), context);
    }
}
