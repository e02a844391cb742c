package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Av;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.Fid;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.PassiveEndpoint;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.runtime.InOut;

@Group("fabric/address")
final class NameCases {
    /** Whose name is asked for. */
    enum Owner {
        UNCONNECTED,
        CONNECTED,
        PASSIVE
    }

    private record Named(Fid endpoint, Buffer name) {}

    @Case(name = "short")
    @Verifies(Rules.GETNAME_SHORT)
    void aBufferThatLacksOneByteIsTooShort(World world, @Sweep Owner owner) {
        Named named = named(world, owner);
        askWithRoom(world, named, named.name().size() - 1);
        assertThat(world.recorder().code()).is(Errno.ETOOSMALL.value());
        askWithRoom(world, named, named.name().size());
        assertThat(world.recorder().code()).is(Errno.SUCCESS.value());
    }

    @Case(name = "size")
    @Verifies(Rules.GETNAME_SIZE)
    void aShortBufferIsToldTheWholeSize(World world, @Sweep Owner owner) {
        Named named = named(world, owner);
        for (long room : new long[] {named.name().size() - 1, 0}) {
            askWithRoom(world, named, room);
            assertThat(world.recorder().output("addrlen")).is(named.name().size());
        }
    }

    @Case(name = "truncated")
    @Verifies(Rules.GETNAME_TRUNCATED)
    void aShortBufferGetsTheStart(World world, @Sweep Owner owner) {
        Named named = named(world, owner);
        // The last byte is left out, where a text may be ended.
        Checks.startsWith(
                askWithRoom(world, named, named.name().size() - 1).body,
                named.name().slice(0, named.name().size() - 2),
                "the start of the address");
    }

    @Case(name = "bounds")
    @Verifies(Rules.GETNAME_BOUNDS)
    void nothingIsStoredBeyondAShortBuffer(World world, @Sweep Owner owner) {
        Named named = named(world, owner);
        for (long room : new long[] {named.name().size() - 1, 1, 0}) {
            askWithRoom(world, named, room).assertUntouchedOutside(0, room);
        }
    }

    @Case(name = "assign")
    @Verifies(Rules.SETNAME_ASSIGNED)
    void anEndpointHasTheNameThatItWasGiven(World world, @Sweep(names = {"unconnected", "passive"}) Owner owner) {
        Host host = owner == Owner.PASSIVE ? Host.of(world, Caps.MSG, EpType.MSG) : Host.unconnected(world, Caps.MSG);
        Buffer name = freeName(host);
        Fid peers = Station.peersOf(host);
        Station station = owner == Owner.PASSIVE ? null : Station.create(host, host.entry.info());
        Fid endpoint = station == null
                ? world.setUp(() -> host.fabric.passiveEp(host.entry.info(), null))
                : station.endpoint();
        if (world.attempt(() -> endpoint.setname(name.memory(), name.size())).bits() != 0) {
            throw Ending.unsupported(
                    "the provider refuses the name with " + world.recorder().code());
        }
        activate(endpoint, peers);
        Checks.startsWith(host.name(endpoint), name, "the endpoint's address");
    }

    @Case(name = "source")
    @Verifies(Rules.ENDPOINT_ADDRESS)
    void anEndpointHasItsEntrysAddress(World world) {
        Host host = Host.unconnected(world, Caps.MSG);
        if (host.entry.hasTextAddresses()) {
            throw Ending.unsupported("a provider may add to an address that is a text");
        }
        Buffer name = freeName(host);
        Av av = host.av();
        Station station = Station.create(
                host,
                host.entry.info().toBuilder()
                        .srcAddr(name.memory())
                        .srcAddrlen(name.size())
                        .build());
        activate(station.endpoint(), av);
        Checks.startsWith(station.name(), name, "the endpoint's address");
    }

    @Case(name = "inherit")
    @Verifies(Rules.ENDPOINT_TAKES_ADDRESS)
    void anEndpointTakesAPassiveOnesAddress(World world) {
        Listener listener = Listener.open(world);
        Host host = listener.host();
        Buffer name = freeName(host);
        PassiveEndpoint reserving = world.setUp(() -> host.fabric.passiveEp(
                host.entry.info().toBuilder()
                        .srcAddr(name.memory())
                        .srcAddrlen(name.size())
                        .build(),
                null));
        Listener.End end = Listener.End.create(
                host, host.entry.info().toBuilder().handle(reserving).build());
        reserving.close();
        end.endpoint().enable();
        end.endpoint().connect(listener.name().memory(), null, 0);
        listener.accept(listener.request(), null);
        end.events().next(Event.CONNECTED);
        Checks.startsWith(end.station().name(), name, "the endpoint's address");
    }

    /** The name of an endpoint that has just been closed, which is the only way to an address that is free. */
    private static Buffer freeName(Host host) {
        return host.world.setUp(() -> {
            Fid endpoint = host.entry.isConnected()
                    ? Listener.open(host).passive()
                    : Station.open(host).endpoint();
            Buffer name = host.name(endpoint);
            endpoint.close();
            return name;
        });
    }

    private static void activate(Fid endpoint, Fid peers) {
        if (endpoint instanceof Endpoint active) {
            active.epBind(peers, OpFlags.NONE);
            active.enable();
        } else if (endpoint instanceof PassiveEndpoint passive) {
            passive.pepBind(peers, OpFlags.NONE);
            passive.listen();
        }
    }

    private static Named named(World world, Owner owner) {
        return world.pooled(
                owner,
                () -> {
                    if (owner == Owner.UNCONNECTED) {
                        Station station = Station.open(Host.unconnected(world, Caps.MSG));
                        return new Named(station.endpoint(), station.name());
                    }
                    Listener listener = Listener.open(world);
                    Station station = owner == Owner.PASSIVE
                            ? null
                            : world.setUp(listener::connect).getFirst().station();
                    return station == null
                            ? new Named(listener.passive(), listener.name())
                            : new Named(station.endpoint(), station.name());
                },
                _ -> true);
    }

    private static Guarded askWithRoom(World world, Named named, long room) {
        Guarded buffer = new Guarded(world, "address", room);
        world.attempt(() -> named.endpoint().getname(buffer.body.memory(), new InOut(room)));
        return buffer;
    }
}
