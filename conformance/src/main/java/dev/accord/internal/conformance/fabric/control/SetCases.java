package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.AvSet;
import dev.accord.fabric.AvSetAttr;
import dev.accord.fabric.AvSetFlags;
import dev.accord.fabric.AvType;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Event;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Mc;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** A set's members show only in a collective operation, so each case has them gather their numbers. */
@Group("fabric/av-set")
final class SetCases {
    private static final int PEERS = 4;

    /** An endpoint whose vector has all the endpoints, in the same order as the others' have. */
    private record Member(Station station, Av av, EventQueue events, Buffer number) {
        AvSet range(long first, long last, long stride) {
            return av.avSet(
                    AvSetAttr.builder()
                            .count(PEERS)
                            .startAddr(first)
                            .endAddr(last)
                            .stride(stride)
                            .build(),
                    null);
        }

        AvSet empty(AvSetFlags flags) {
            return av.avSet(
                    AvSetAttr.builder()
                            .count(PEERS)
                            .startAddr(FabricApi.ADDR_NOTAVAIL)
                            .endAddr(FabricApi.ADDR_NOTAVAIL)
                            .flags(flags)
                            .build(),
                    null);
        }
    }

    @Case(name = "stride")
    @Verifies(Rules.AV_SET_STRIDE)
    void aRangeHasEveryStrideThPeer(World world) {
        holds(world, member -> member.range(1, 3, 2), 1, 3);
    }

    @Case(name = "universe")
    @Verifies(Rules.AV_SET_UNIVERSE)
    void theUniverseHasEveryPeer(World world) {
        holds(world, member -> member.empty(AvSetFlags.UNIVERSE), 0, 1, 2, 3);
    }

    @Case(name = "insert")
    @Verifies(Rules.AV_SET_INSERT_MEMBERS)
    void aNewMemberGoesLast(World world) {
        holds(world, changed(1, 2, (_, set) -> set.avSetInsert(0)), 1, 2, 0);
    }

    @Case(name = "remove")
    @Verifies(Rules.AV_SET_REMOVE_MEMBERS)
    void aRemovalKeepsTheOrder(World world) {
        holds(world, changed(0, 3, (_, set) -> set.avSetRemove(1)), 0, 2, 3);
    }

    @Case(name = "union")
    @Verifies(Rules.AV_SET_UNION_MEMBERS)
    void aUnionAppendsWhatIsNew(World world) {
        holds(world, changed(1, 2, (member, set) -> set.avSetUnion(member.range(0, 1, 1))), 1, 2, 0);
    }

    @Case(name = "intersect")
    @Verifies(Rules.AV_SET_INTERSECT_MEMBERS)
    void anIntersectionKeepsTheOrder(World world) {
        holds(
                world,
                changed(0, 3, (member, set) -> {
                    AvSet other = member.range(2, 3, 1);
                    other.avSetInsert(0);
                    set.avSetIntersect(other);
                }),
                0,
                2,
                3);
    }

    @Case(name = "diff")
    @Verifies(Rules.AV_SET_DIFF_MEMBERS)
    void aDifferenceKeepsTheOrder(World world) {
        holds(world, changed(0, 3, (member, set) -> set.avSetDiff(member.range(0, 0, 1))), 1, 2, 3);
    }

    private static java.util.function.Function<Member, AvSet> changed(
            long first, long last, BiConsumer<Member, AvSet> change) {
        return member -> {
            AvSet set = member.range(first, last, 1);
            change.accept(member, set);
            return set;
        };
    }

    /** Has each expected member make the set and join it, and then all gather their numbers. */
    private static void holds(World world, java.util.function.Function<Member, AvSet> make, int... expected) {
        List<Member> all = members(world);
        List<Member> members = IntStream.of(expected).mapToObj(all::get).toList();
        List<AvSet> sets = members.stream().map(make).toList();
        List<Mc> groups = IntStream.range(0, members.size())
                .mapToObj(i -> members.get(i)
                        .station()
                        .endpoint()
                        .joinCollective(sets.get(i).avSetAddr(), sets.get(i), OpFlags.NONE, null))
                .toList();
        members.forEach(it -> it.events().next(Event.JOIN_COMPLETE));
        List<Buffer> results = new ArrayList<>();
        List<Buffer> contexts = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            Station station = member.station();
            Buffer result = world.allocate("result", PEERS * Long.BYTES);
            long group = groups.get(i).mcAddr();
            MemorySegment own = station.descriptor(member.number(), OpFlags.SEND.with(OpFlags.COLLECTIVE));
            MemorySegment into = station.descriptor(result, OpFlags.RECV.with(OpFlags.COLLECTIVE));
            contexts.add(station.post(context -> station.endpoint()
                    .allgather(
                            member.number().memory(),
                            1,
                            own,
                            result.memory(),
                            into,
                            group,
                            Datatype.UINT64,
                            OpFlags.NONE,
                            context)));
            results.add(result);
        }
        for (int i = 0; i < members.size(); i++) {
            members.get(i).station().tx().completes(contexts.get(i));
            for (int place = 0; place < expected.length; place++) {
                assertThat(new Placed(results.get(i).slice((long) place * Long.BYTES, Long.BYTES), "u64")
                                .load("member " + place + " of the set"))
                        .is(expected[place]);
            }
        }
    }

    private static List<Member> members(World world) {
        Host host = Host.of(world, Caps.MSG.with(Caps.COLLECTIVE), EpType.RDM);
        return world.setUp(() -> {
            List<Member> members = IntStream.range(0, PEERS)
                    .mapToObj(number -> {
                        Av av = host.av(
                                AvAttr.builder().type(AvType.TABLE).count(PEERS).build());
                        EventQueue events = EventQueue.driven(host);
                        Station station = Station.create(host, host.entry.info());
                        station.endpoint().epBind(events.eq(), OpFlags.NONE);
                        return new Member(
                                station.enable(av),
                                av,
                                events,
                                host.cell("u64", number).buffer());
                    })
                    .toList();
            List<Buffer> names = members.stream().map(it -> it.station().name()).toList();
            members.forEach(member -> names.forEach(name -> host.insert(member.av(), name)));
            return members;
        });
    }
}
