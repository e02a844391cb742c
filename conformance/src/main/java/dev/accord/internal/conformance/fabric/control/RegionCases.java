package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Av;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Counter;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Iovec;
import dev.accord.fabric.Mr;
import dev.accord.fabric.MrAttr;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.fabric.Node;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.internal.results.Condition;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

@Group("fabric/mr")
final class RegionCases {
    private static final long SIZE = Exposed.SIZE;

    /** The call that registers. */
    enum Form {
        REG,
        REGV,
        REGATTR;

        Mr register(Host host, Buffer memory, long key, MrFlags flags) {
            List<Iovec> vector = List.of(iovec(memory));
            return switch (this) {
                case REG ->
                    host.domain.mrReg(memory.memory(), memory.size(), OpFlags.REMOTE_WRITE, 0, key, flags, null);
                case REGV -> host.domain.mrRegv(vector, 1, OpFlags.REMOTE_WRITE, 0, key, flags, null);
                case REGATTR ->
                    host.domain.mrRegattr(
                            MrAttr.builder()
                                    .mrIov(vector)
                                    .iovCount(1)
                                    .access(OpFlags.REMOTE_WRITE)
                                    .requestedKey(key)
                                    .build(),
                            flags);
            };
        }
    }

    @Case(name = "addressing")
    @Verifies(Rules.MR_REG_ADDRESSING)
    void aPlaceIsNamedAsTheModeSays(World world, @Sweep Form form, @Sweep Exposed.Duties duties) {
        Pair pair = duties.pair(world);
        Guarded memory = new Guarded(world, "region", SIZE);
        Mr region = pair.target()
                .activate(form.register(pair.host(), memory.body, pair.host().freshKey(), MrFlags.NONE));
        Exposed.of(pair, region, memory.body).lands(SIZE - 24, memory.body.slice(SIZE - 24, 24));
        memory.assertUntouchedOutside(SIZE - 24, 24);
    }

    @Case(name = "several-buffers")
    @Verifies(Rules.MR_REGV_JOINED)
    void buffersFollowEachOther(World world) {
        // The page does not say what virtual address a second buffer has.
        Query query = Query.of(world, Caps.MSG.with(Caps.RMA))
                .with(
                        "domain_attr.mr_mode",
                        Query.MR_MODES.without(MrMode.VIRT_ADDR).value());
        Host host = new Host(
                world, query.first(Query.ANY_TYPE, entry -> entry.domain().mrIovLimit() > 1));
        Pair pair = Pair.of(host);
        // The second lies before the first, so that one long stretch from the first cannot pass for both.
        Guarded memory = new Guarded(world, "region", 3 * SIZE);
        Buffer first = memory.body.slice(SIZE, 64);
        Buffer second = memory.body.slice(0, 64);
        Mr region = pair.target()
                .activate(host.domain.mrRegv(
                        List.of(iovec(first), iovec(second)),
                        2,
                        OpFlags.REMOTE_WRITE,
                        0,
                        host.freshKey(),
                        MrFlags.NONE,
                        null));
        Exposed.of(pair, region, first).lands(64 + 8, second.slice(8, 16));
        memory.assertUntouchedOutside(8, 16);
    }

    @Case(name = "overlapping")
    @Verifies(Rules.MR_REG_OVERLAPPING)
    void regionsOverTheSameMemoryAreIndependent(World world) {
        Pair pair = Exposed.Duties.FEWEST.pair(world);
        Guarded memory = new Guarded(world, "region", SIZE);
        Mr first = pair.target().register(memory.body, OpFlags.REMOTE_WRITE);
        Exposed second = Exposed.of(pair, memory.body);
        Exposed readable = Exposed.of(pair, pair.target().register(memory.body, OpFlags.REMOTE_READ), memory.body);
        first.close();
        second.lands(0, memory.body.slice(0, 16));
        readable.isRefused(64, memory, 64, 16);
    }

    @Case(name = "closed")
    @Verifies(Rules.CLOSE_REGION)
    void aClosedRegionIsOutOfReach(World world, @Sweep Exposed.Duties duties) {
        Guarded memory = new Guarded(world, "region", SIZE);
        closed(duties.pair(world), memory).isRefused(64, memory, 64, 16);
    }

    @Case(name = "closed-endpoint")
    @Verifies(Rules.CLOSE_REGION_ENDPOINT)
    void aWriteToAClosedRegionSparesItsEndpoint(World world) {
        Pair pair = Pair.of(Host.of(world, Caps.MSG.with(Caps.RMA), EpType.RDM));
        Guarded memory = new Guarded(world, "region", SIZE);
        Exposed exposed = closed(pair, memory);
        pair.host().setUp(() -> exposed.trespass(64, 16));
        Av av = pair.host().av();
        Station.open(pair.host(), av)
                .reaches(pair.host().insert(av, pair.target().name()), pair.target());
    }

    @Case(name = "single-use")
    @Verifies(Rules.MR_REG_SINGLE_USE)
    void aKeyForOneUseIsSpent(World world) {
        Query.since(world, 2, 0);
        Pair pair = Exposed.Duties.FEWEST.pair(world);
        Guarded memory = new Guarded(world, "region", SIZE);
        Mr region = Host.ifAgreed(
                "MR_SINGLE_USE",
                () -> Form.REG.register(pair.host(), memory.body, pair.host().freshKey(), MrFlags.MR_SINGLE_USE));
        Exposed exposed = Exposed.of(pair, pair.target().activate(region), memory.body);
        exposed.lands(0, memory.body.slice(0, 16));
        exposed.isRefused(64, memory, 64, 16);
    }

    @Case(name = "unbacked")
    @Verifies(Rules.MR_REG_UNBACKED)
    void addressesWithNoPagesCanBeRegistered(World world) {
        Host host = new Host(
                world, Query.of(world, Caps.RMA).first(Query.ANY_TYPE, entry -> !entry.demands(MrMode.ALLOCATED)));
        // No process has the pages just above the first.
        host.domain
                .mrReg(
                        MemorySegment.ofAddress(0x1000).reinterpret(0x1000),
                        0x1000,
                        OpFlags.REMOTE_WRITE,
                        0,
                        1,
                        MrFlags.NONE,
                        null)
                .close();
    }

    @Case(name = "unknown-flags")
    @Observes(Questions.MR_REG_UNKNOWN_FLAGS)
    void whatAnUnknownFlagGives(World world) {
        Host host = Host.any(world, Caps.RMA);
        Buffer memory = world.allocate("region", SIZE);
        throw Ending.observed(
                "bit 33 gave " + world.attempt(() -> Form.REG.register(host, memory, 1, new MrFlags(1L << 33))));
    }

    @Case(name = "descriptor")
    @Verifies(Rules.MR_DESC_USABLE)
    void aDescriptorServesAnyPartOfItsRegion(World world, @Sweep Exposed.Duties duties) {
        Pair pair = duties.pair(world);
        Station source = pair.source();
        Buffer whole = source.filled(world.payload("whole", SIZE));
        MemorySegment desc =
                world.setUp(() -> source.register(whole, OpFlags.SEND)).mrDesc();
        Station.Inbox inbox = pair.target().receive();
        Buffer sent = source.post(context -> source.endpoint()
                .send(whole.slice(100, Station.SIZE).memory(), Station.SIZE, desc, pair.peer(), context));
        pair.target().gets(inbox, world.payload("whole", SIZE).part(100, Station.SIZE));
        source.tx().completes(sent);
    }

    @Case(name = "counter")
    @Verifies(Rules.MR_BIND_COUNTS)
    void aRegionsCounterCountsItsWrites(World world, @Sweep Exposed.Duties duties) {
        Pair pair = Pair.of(duties.host(world, Caps.RMA_EVENT));
        Host host = pair.host();
        Counter counter = host.counter(null);
        Guarded memory = new Guarded(world, "region", SIZE);
        Mr region = Form.REG.register(host, memory.body, host.freshKey(), MrFlags.RMA_EVENT);
        Host.unlessAbsent("counters for regions", () -> region.mrBind(counter, OpFlags.REMOTE_WRITE));
        if (host.entry.demands(MrMode.ENDPOINT)) {
            pair.target().activate(region);
        } else if (host.entry.demands(MrMode.RMA_EVENT)) {
            region.mrEnable();
        }
        Buffer other = world.allocate("other", SIZE);
        Exposed.of(pair, other).lands(0, other.slice(0, 16));
        Exposed counted = Exposed.of(pair, region, memory.body);
        IntStream.of(0, 64).forEach(offset -> counted.lands(offset, memory.body.slice(offset, 16)));
        world.await("two counts", () -> {
            counter.cntrRead();
            return world.recorder().returned().is(Condition.Relation.AT_LEAST, 2);
        });
        world.settle(Duration.ofMillis(10));
        counter.cntrRead();
        assertThat(world.recorder().returned()).is(2);
    }

    @Case(name = "enable")
    @Verifies(Rules.MR_ENABLE_USABLE)
    void anEnabledRegionIsInReach(World world) {
        Pair pair = Exposed.Duties.MOST.pair(world);
        if (!pair.host().entry.demands(MrMode.ENDPOINT)) {
            throw Ending.unsupported("the provider's regions need no endpoint");
        }
        Buffer memory = world.allocate("region", SIZE);
        Exposed.of(pair, memory).lands(0, memory.slice(0, 16));
    }

    @Case(name = "refresh")
    @Verifies(Rules.MR_REFRESH_SUPPORTED)
    void aRefreshedRegionStaysInReach(World world, @Sweep Exposed.Duties duties) {
        Pair pair = duties.pair(world);
        Entry entry = pair.host().entry;
        if (entry.demands(MrMode.ALLOCATED) && !entry.demands(MrMode.MMU_NOTIFY)) {
            throw Ending.unsupported("the pages of the provider's regions do not change");
        }
        Buffer memory = world.allocate("region", SIZE);
        Exposed exposed = world.setUp(() -> Exposed.of(pair, memory));
        Observed code = world.attempt(() -> exposed.region().mrRefresh(List.of(iovec(memory)), 1, 0));
        Checks.oneOf(
                code, Errno.SUCCESS.value(), (entry.demands(MrMode.MMU_NOTIFY) ? Errno.SUCCESS : Errno.ENOSYS).value());
        exposed.lands(0, memory.slice(0, 16));
    }

    @Case(name = "sub-region")
    @Verifies(Rules.MR_REGATTR_OWN_ACCESS)
    void aSubRegionHasItsOwnBounds(World world) {
        Query.since(world, 2, 0);
        Pair pair = Exposed.Duties.FEWEST.pair(world);
        Guarded memory = new Guarded(world, "region", SIZE);
        Buffer part = memory.body.slice(64, 64);
        Mr base =
                world.setUp(() -> pair.target().register(memory.body, OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE)));
        Exposed exposed = Exposed.of(pair, pair.target().activate(based(pair.host(), base, part)), part);
        exposed.lands(8, part.slice(8, 16));
        exposed.isRefused(64, memory, 128, 16);
    }

    @Case(name = "base-busy")
    @Verifies(Rules.CLOSE_BASE_BUSY)
    void aBaseRegionStaysOpen(World world) {
        Query.since(world, 2, 0);
        Host host = Host.any(world, Caps.RMA);
        Buffer memory = world.allocate("region", SIZE);
        Mr base = world.setUp(() -> Form.REG.register(host, memory, host.freshKey(), MrFlags.NONE));
        Mr part = world.setUp(() -> based(host, base, memory.slice(64, 64)));
        Checks.fails(world.attempt(base::close));
        part.close();
        base.close();
    }

    static Iovec iovec(Buffer buffer) {
        return Iovec.builder().iovBase(buffer.memory()).iovLen(buffer.size()).build();
    }

    private static Mr based(Host host, Mr base, Buffer part) {
        MrAttr attr = MrAttr.builder()
                .mrIov(List.of(iovec(part)))
                .iovCount(1)
                .access(OpFlags.REMOTE_WRITE)
                .requestedKey(host.freshKey())
                .baseMr(base)
                .build();
        return Node.unlessUnsupported("sub-regions", () -> host.domain.mrRegattr(attr, MrFlags.NONE));
    }

    /** A region that has been written to, so that whatever a provider remembers of it is warm, and then closed. */
    private static Exposed closed(Pair pair, Guarded memory) {
        return pair.host().world.setUp(() -> {
            Exposed exposed = Exposed.of(pair, memory.body);
            exposed.lands(0, memory.body.slice(0, 16));
            exposed.region().close();
            return exposed;
        });
    }
}
