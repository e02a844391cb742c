package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.AvFlags;
import dev.accord.fabric.AvType;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.GetinfoFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.fabric.Node;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

@Group("fabric/av")
final class InsertionCases {
    @Case(name = "chosen-type")
    @Verifies(Rules.AV_OPEN_CHOSEN_TYPE)
    void aVectorTellsTheTypeThatItChose(World world) {
        Directory.of(world).open(AvType.UNSPEC);
        assertThat(world.recorder().output("attr").field("type")).isNot(AvType.UNSPEC.value());
    }

    @Case(name = "table")
    @Verifies(Rules.AV_INSERT_TABLE)
    void aTableNumbersItsPeersInOrder(World world) {
        Directory directory = Directory.of(world);
        Av table = directory.table();
        for (int peer = 0; peer < directory.names().size(); peer++) {
            insertAt(directory, table, peer, peer);
        }
    }

    @Case(name = "lowest")
    @Verifies(Rules.AV_INSERT_LOWEST)
    void aTableFillsItsLowestGap(World world, @Sweep boolean ascending) {
        Directory directory = Directory.of(world);
        Av table = directory.table();
        List<Long> values = directory.fill(table);
        for (int gap : ascending ? new int[] {0, 2} : new int[] {2, 0}) {
            directory.host().setUp(() -> table.avRemove(List.of(values.get(gap)), 1, AvFlags.NONE));
        }
        insertAt(directory, table, 2, 0);
        insertAt(directory, table, 0, 2);
    }

    @Case(name = "several")
    @Verifies(Rules.AV_INSERT_SEVERAL)
    void oneCallAddsSeveralPeers(World world, @Sweep(names = {"table", "map"}) AvType type, @Sweep({0, 3}) int count) {
        Directory directory = Directory.of(world);
        Av av = directory.open(type);
        List<Long> values = av.avInsert(directory.array(2, 0, 1).memory(), count, AvFlags.NONE, null)
                .fiAddr();
        assertThat(world.recorder().returned()).is(count);
        IntStream.range(0, count).forEach(i -> directory.resolves(av, values.get(i), (i + 2) % 3));
    }

    @Case(name = "failed")
    @Verifies(Rules.AV_INSERT_FAILED)
    void aPeerThatIsNotAddedIsMarked(World world) {
        Directory directory = Directory.of(world);
        Av av = directory.table();
        List<Long> values = av.avInsert(directory.array(0, -1, 1).memory(), 3, AvFlags.NONE, null)
                .fiAddr();
        assertThat(world.recorder().returned()).is(3 - Collections.frequency(values, FabricApi.ADDR_NOTAVAIL));
        directory.resolves(av, values.getFirst(), 0);
        if (values.getLast() != FabricApi.ADDR_NOTAVAIL) {
            directory.resolves(av, values.getLast(), 1);
        }
    }

    @Case(name = "statuses")
    @Verifies(Rules.AV_INSERT_STATUSES)
    void eachPeerGetsAStatus(World world, @Sweep boolean bad) {
        Directory directory = Directory.of(world);
        Av av = directory.table();
        int count = bad ? 3 : 1;
        Guarded statuses = new Guarded(world, "statuses", (long) Integer.BYTES * count);
        Buffer addresses = bad ? directory.array(0, -1, 1) : directory.names().getFirst();
        List<Long> values = av.avInsert(addresses.memory(), count, AvFlags.SYNC_ERR, statuses.body.memory())
                .fiAddr();
        for (int i = 0; i < count; i++) {
            Observed status = new Placed(statuses.body.slice((long) Integer.BYTES * i, Integer.BYTES), "i32")
                    .load("the status of peer " + i);
            if (values.get(i) == FabricApi.ADDR_NOTAVAIL) {
                assertThat(status).isNot(0);
            } else {
                assertThat(status).is(0);
            }
        }
        statuses.assertUntouchedOutside(0, statuses.body.size());
    }

    @Case(name = "more")
    @Verifies(Rules.AV_INSERT_MORE)
    void aRunOfInsertionsAddsAllItsPeers(World world) {
        Directory directory = Directory.of(world);
        Av av = directory.table();
        for (int peer = 0; peer < 3; peer++) {
            av.avInsert(directory.names().get(peer).memory(), 1, peer < 2 ? AvFlags.MORE : AvFlags.NONE, null);
            assertThat(world.recorder().returned()).is(1);
        }
        directory.host().world.setUp(() -> directory.host().lookUp(av, 2));
        IntStream.range(0, 2)
                .forEach(peer -> Checks.otherBytes(
                        directory.host().lookUp(av, peer),
                        directory.host().lookUp(av, peer + 1),
                        "the address of peer " + peer));
    }

    @Case(name = "beyond-count")
    @Verifies(Rules.AV_OPEN_COUNT_IS_HINT)
    void aVectorTakesMorePeersThanExpected(World world) {
        Directory directory = Directory.of(world);
        Av av = directory.host().av(AvAttr.builder().type(AvType.TABLE).count(1).build());
        IntStream.range(0, directory.names().size()).forEach(peer -> directory.insert(av, peer));
    }

    @Case(name = "reaches")
    @Verifies(Rules.AV_INSERT_REACHES)
    void eachValueLeadsToItsPeer(World world, @Sweep(names = {"table", "map"}) AvType type) {
        Host host = Host.unconnected(world, Caps.MSG);
        Av av = host.av(AvAttr.builder().type(type).build());
        Station sender = Station.open(host, av);
        List<Station> peers = List.of(knowing(sender), knowing(sender));
        List<Long> values = peers.stream().map(it -> host.insert(av, it.name())).toList();
        sender.reaches(values.getLast(), peers.getLast());
        sender.reaches(values.getFirst(), peers.getFirst());
    }

    @Case(name = "again")
    @Verifies(Rules.AV_INSERT_AGAIN)
    void aRemovedPeerCanComeBack(World world, @Sweep boolean used) {
        Host host = Host.unconnected(world, Caps.MSG);
        Av av = host.av();
        Station sender = Station.open(host, av);
        Station peer = knowing(sender);
        long value = world.setUp(() -> host.insert(av, peer.name()));
        if (used) {
            host.setUp(() -> sender.reaches(value, peer));
            world.settle(Duration.ofMillis(10));
        }
        av.avRemove(List.of(value), 1, AvFlags.NONE);
        world.settle(Duration.ofMillis(10));
        sender.reaches(host.insert(av, peer.name()), peer);
    }

    @Case(name = "service")
    @Verifies(Rules.AV_INSERTSVC_ADDRESS)
    void aServiceHasTheAddressThatGetinfoGives(World world) {
        Host host = Directory.of(world).host();
        Av av = host.av();
        long value = Node.unlessUnsupported(
                        "insertions by name", () -> av.avInsertsvc("127.0.0.1", "47591", AvFlags.NONE, null))
                .fiAddr();
        assertThat(world.recorder().returned()).is(1);
        Checks.startsWith(host.lookUp(av, value), destination(host, "127.0.0.1", 47591), "the peer's address");
    }

    @Case(name = "symmetric")
    @Verifies(Rules.AV_INSERTSYM_ORDER)
    void aRunOfServicesIsAddedNodeByNode(World world, @Sweep({1, 2}) int nodes) {
        Host host = Directory.of(world).host();
        Av av = host.av();
        List<Long> values = Node.unlessUnsupported(
                        "symmetric insertions",
                        () -> av.avInsertsym("127.0.0.1", nodes, "47591", 3, AvFlags.NONE, null))
                .fiAddr();
        assertThat(world.recorder().returned()).is(3L * nodes);
        for (int i = 0; i < values.size(); i++) {
            Checks.startsWith(
                    host.lookUp(av, values.get(i)),
                    destination(host, "127.0.0." + (1 + i / 3), 47591 + i % 3),
                    "the address of peer " + i);
        }
    }

    @Case(name = "no-queue")
    @Verifies(Rules.AV_BIND_NEEDED)
    void anInsertionWithEventsNeedsItsQueue(World world) {
        Directory directory = Directory.of(world);
        Av av = withEvents(directory);
        Checks.answers(
                world,
                Errno.ENOEQ,
                () -> av.avInsert(directory.names().getFirst().memory(), 1, AvFlags.NONE, null));
    }

    @Case(name = "event")
    @Verifies(Rules.AV_BIND_EVENT)
    @SuppressWarnings("deprecation") // The rule is about what is deprecated.
    void anInsertionEndsWithAnEvent(World world) {
        Directory directory = Directory.of(world);
        EventQueue events = EventQueue.driven(directory.host());
        Av av = withEvents(directory);
        Host.unlessAbsent("event queues for a vector", () -> av.avBind(events.eq(), 0));
        Buffer context = world.allocate("context", 64);
        av.avInsert(directory.names().getFirst().memory(), 1, AvFlags.NONE, context.memory());
        assertThat(world.recorder().returned()).is(0);
        Observed event = events.next(Event.AV_COMPLETE).data();
        Checks.sameObject(event.field("fid"), av, "the vector");
        assertThat(event.field("context")).pointsTo(context);
        assertThat(event.field("data")).is(1);
        events.isEmpty("a second read");
    }

    /** An endpoint whose own vector has this one. */
    static Station knowing(Station other) {
        Av av = other.host().av();
        Station station = Station.open(other.host(), av);
        other.host().world.setUp(() -> other.host().insert(av, other.name()));
        return station;
    }

    private static Av withEvents(Directory directory) {
        return Host.ifAgreed(
                "a vector with EVENT",
                () -> directory
                        .host()
                        .domain
                        .avOpen(AvAttr.builder().flags(AvFlags.EVENT).build(), null));
    }

    /** An address that nothing is sent to. */
    private static Buffer destination(Host host, String node, int service) {
        Entry entry = Query.of(host.world, Caps.MSG)
                .with(host.entry.ep().type())
                .with("addr_format", host.entry.info().addrFormat().value())
                .at(node, Integer.toString(service), GetinfoFlags.NUMERICHOST)
                .first();
        return host.world.setUp(() -> Checks.bytes(host.world, entry.field("dest_addr")));
    }

    private static void insertAt(Directory directory, Av table, int peer, int index) {
        directory.insert(table, peer);
        assertThat(directory.host().world.recorder().output("fi_addr").element(0))
                .is(index);
    }
}
