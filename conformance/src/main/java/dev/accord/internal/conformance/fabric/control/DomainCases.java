package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.AvAttr;
import dev.accord.fabric.Caps;
import dev.accord.fabric.CounterAttr;
import dev.accord.fabric.CqAttr;
import dev.accord.fabric.CqFormat;
import dev.accord.fabric.Domain;
import dev.accord.fabric.DomainBindFlags;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.EpType;
import dev.accord.fabric.EqAttr;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.Fabric;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Fid;
import dev.accord.fabric.Info;
import dev.accord.fabric.Mr;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.fabric.Threading;
import dev.accord.fabric.WaitObj;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sharing;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

@Group("fabric/domain")
final class DomainCases {
    private enum Child {
        AV,
        CQ,
        COUNTER,
        REGION,
        ENDPOINT
    }

    @Case(name = "fabrics")
    @Verifies(Rules.FABRIC_LISTED)
    void everyListedFabricOpensTwice(World world) {
        for (Entry entry : world.setUp(Query.of(world, Caps.NONE)::offered)) {
            Query.api(world).fabric(entry.fabric(), null);
            Query.api(world).fabric(entry.fabric(), null);
        }
    }

    @Case(name = "domains")
    @Verifies(Rules.DOMAIN_LISTED)
    void everyListedDomainOpensAndOutlivesItsEntry(World world) {
        FabricApi api = Query.api(world);
        for (Entry entry : world.setUp(Query.of(world, Caps.NONE)::offered)) {
            Fabric fabric = world.setUp(() -> api.fabric(entry.fabric(), null));
            Info copy = requireNonNull(api.dupinfo(entry.info()));
            Domain domain = fabric.domain(copy, null);
            api.freeinfo(copy);
            domain.cqOpen(CqAttr.builder().format(CqFormat.MSG).build(), null).close();
            domain.close();
        }
    }

    @Case(name = "no-flags")
    @Verifies(Rules.DOMAIN2_PLAIN)
    void withNoFlagsADomainOpensAsUsual(World world) {
        Host host = Host.any(world, Caps.MSG);
        host.fabric
                .domain2(host.entry.info(), OpFlags.NONE, null)
                .cqOpen(CqAttr.builder().format(CqFormat.MSG).build(), null);
    }

    @Case(name = "busy")
    @Verifies(Rules.CLOSE_DOMAIN_BUSY)
    void aDomainWithAnyChildStaysOpen(World world) {
        Query withRegions = Query.of(world, Caps.MSG.with(Caps.RMA));
        Host host = Host.any(world, world.setUp(withRegions::entries).isEmpty() ? Caps.MSG : Caps.MSG.with(Caps.RMA));
        for (Child child : Child.values()) {
            open(host, child).ifPresent(open -> {
                assertThat(world.attempt(host.domain::close).as("closing a domain with a child of the kind " + child))
                        .is(Errno.EBUSY.value());
                open.close();
            });
        }
        host.domain.close();
    }

    @Case(name = "release")
    @Verifies(Rules.CLOSE_RELEASED)
    void everythingClosesNewestFirst(
            World world, @Sweep(names = {"rdm", "msg", "dgram"}) EpType type, @Sweep boolean enabled) {
        Host host = Host.of(world, Caps.MSG, type);
        Fid peers = host.entry.isConnected()
                ? EventQueue.open(host, EqAttr.builder().waitObj(WaitObj.UNSPEC))
                        .eq()
                : host.av();
        Station station = Station.create(
                host,
                host.entry.info(),
                new Completions(host, CqAttr.builder()),
                new Completions(host, CqAttr.builder()),
                OpFlags.NONE);
        if (enabled) {
            station.enable(peers);
        }
        List.of(station.endpoint(), station.rx().cq, station.tx().cq, peers, host.domain, host.fabric)
                .forEach(Fid::close);
    }

    @Case(name = "threads")
    @Verifies(Rules.DOMAIN_THREADS)
    void threadsOpenAndCloseAtOnce(World world, @Sweep(names = {"safe", "domain"}) Threading model) {
        Host host = new Host(
                world,
                Query.of(world, Caps.MSG)
                        .with("domain_attr.threading", model.value())
                        .first(Query.ANY_TYPE));
        world.inParallel(4, Sharing.FREE, _ -> {
            for (int round = 0; round < 10; round++) {
                host.domain
                        .cqOpen(CqAttr.builder().format(CqFormat.MSG).size(16).build(), null)
                        .close();
            }
        });
        host.domain.close();
    }

    @Case(name = "unknown-override")
    @Verifies(Rules.SET_OPS_UNKNOWN)
    void anUnknownOverrideIsRefused(World world) {
        Host host = Host.any(world, Caps.MSG);
        Buffer table = world.allocate("table", 64);
        Checks.answers(world, Errno.ENOSYS, () -> host.domain.setOps("no such table", 0, table.memory(), null));
    }

    @Case(name = "unknown-parameter")
    @Observes(Questions.GET_VAL_UNKNOWN)
    void whatAnUnknownParameterGives(World world) {
        Host host = Host.any(world, Caps.MSG);
        Buffer value = world.allocate("value", 64);
        throw Ending.observed(
                "an unknown parameter gave " + world.attempt(() -> host.domain.getVal(0x7654321, value.memory())));
    }

    @Case(name = "default-queue")
    @Verifies(Rules.DOMAIN_BIND_DEFAULT_QUEUE)
    void aDomainsQueueGetsItsEndpointsEvents(World world) {
        Listener listener = Listener.open(world);
        EventQueue events = EventQueue.driven(listener.host());
        Domain domain = world.setUp(
                () -> listener.host().fabric.domain(listener.host().entry.info(), null));
        Host host = new Host(listener.host(), domain);
        Host.unlessAbsent("event queues for a domain", () -> domain.domainBind(events.eq(), DomainBindFlags.NONE));
        Endpoint endpoint = Station.create(host, host.entry.info()).endpoint();
        endpoint.enable();
        endpoint.connect(listener.name().memory(), null, 0);
        listener.accept(listener.request(), null);
        Checks.sameObject(events.next(Event.CONNECTED).data().field("fid"), endpoint, "the endpoint");
    }

    @Case(name = "registration-event")
    @Verifies(Rules.DOMAIN_BIND_REGISTRATION)
    @SuppressWarnings("deprecation") // The rule is about what is deprecated.
    void aRegistrationEndsWithAnEvent(World world) {
        Host outer = Host.any(world, Caps.RMA);
        EventQueue events = EventQueue.driven(outer);
        Domain domain = world.setUp(() -> outer.fabric.domain(outer.entry.info(), null));
        // The page does not say that a provider must register in the background, only what it does if it agrees to.
        if (world.attempt(() -> domain.domainBind(events.eq(), DomainBindFlags.REG_MR))
                        .bits()
                != 0) {
            throw Ending.unsupported(
                    "the provider refuses REG_MR with " + world.recorder().code());
        }
        Buffer context = world.allocate("context", 64);
        Mr region = domain.mrReg(
                world.allocate("region", 64).memory(), 64, OpFlags.REMOTE_WRITE, 0, 1, MrFlags.NONE, context.memory());
        Observed event = events.next(Event.MR_COMPLETE).data();
        Checks.sameObject(event.field("fid"), region, "the region");
        assertThat(event.field("context")).pointsTo(context);
    }

    /** Empty for a kind that the provider does not have. */
    private static Optional<Fid> open(Host host, Child child) {
        Domain domain = host.domain;
        Supplier<Fid> open = switch (child) {
            case AV -> () -> domain.avOpen(AvAttr.builder().build(), null);
            case CQ -> () -> domain.cqOpen(CqAttr.builder().format(CqFormat.MSG).build(), null);
            case COUNTER -> () -> domain.cntrOpen(CounterAttr.builder().build(), null);
            case REGION ->
                () -> domain.mrReg(
                        host.world.allocate("region", 64).memory(), 64, OpFlags.SEND, 0, 1, MrFlags.NONE, null);
            case ENDPOINT -> () -> domain.endpoint(host.entry.info(), null);
        };
        try {
            return Optional.of(open.get());
        } catch (FabricException _) {
            return Optional.empty();
        }
    }
}
