package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import dev.accord.runtime.InOut;
import java.util.List;

@Group("fabric/cm")
final class DisconnectionCases {
    enum Side {
        DIALLED,
        ACCEPTED;

        Listener.End of(List<Listener.End> ends) {
            return this == DIALLED ? ends.getFirst() : ends.getLast();
        }

        Listener.End other(List<Listener.End> ends) {
            return of(ends.reversed());
        }
    }

    @Case(name = "rejected")
    @Verifies(Rules.REJECT_FAILURE)
    void aRejectionIsAFailureOfTheEndpoint(World world) {
        Listener.End end = rejected(Listener.open(world));
        Checks.sameObject(end.events().failure().field("fid"), end.endpoint(), "the endpoint that dialled");
    }

    @Case(name = "failure-first")
    @Verifies(Rules.EQ_READ_FAILURE)
    void aReadPointsToTheFailureUntilItIsTaken(World world) {
        EventQueue events = rejected(Listener.open(world)).events();
        assertThat(events.stirs()).is(Errno.EAVAIL.value());
        assertThat(events.read(OpFlags.NONE)).is(Errno.EAVAIL.value());
    }

    @Case(name = "failure-code")
    @Verifies(Rules.EQ_READERR_POSITIVE)
    void aFailuresCodeIsPositive(World world) {
        assertThat(rejected(Listener.open(world)).events().failure().field("err"))
                .isPositive();
    }

    @Case(name = "failure-once")
    @Verifies(Rules.EQ_READERR_ONCE)
    void aFailureIsReadOnce(World world) {
        EventQueue events = rejected(Listener.open(world)).events();
        events.failure();
        assertThat(world.recorder().returned()).isAtLeast(Placed.size(world, "EqErrEntry"));
        Checks.answers(world, Errno.EAGAIN, () -> events.eq().eqReaderr(OpFlags.NONE));
    }

    @Case(name = "failure-text")
    @Verifies(Rules.EQ_STRERROR_TEXT)
    void aFailureHasAText(World world, @Sweep boolean buffer) {
        EventQueue events = rejected(Listener.open(world)).events();
        int code = (int) world.setUp(events::failure).field("prov_errno").bits();
        Guarded room = new Guarded(world, "text", 128);
        events.eq().eqStrerror(code, null, buffer ? room.body.memory() : null, buffer ? room.body.size() : 0);
        Checks.hasText(world.recorder().returned());
        room.assertUntouchedOutside(0, room.body.size());
    }

    @Case(name = "after-rejection")
    @Verifies(Rules.REJECT_KEEPS_LISTENING)
    void aRejectionLeavesTheListenerListening(World world) {
        Listener listener = Listener.open(world);
        world.setUp(rejected(listener).events()::failure);
        Listener.End dialled = listener.dial(null);
        listener.accept(
                requireNonNull(
                        listener.events().next(Event.CONNREQ).typed().connreq().info()),
                null);
        dialled.events().next(Event.CONNECTED);
    }

    @Case(name = "nobody-listens")
    @Verifies(Rules.CONNECT_FAILURE)
    void dialingAClosedListenerFails(World world) {
        Listener listener = Listener.open(world);
        Listener.End end =
                Listener.End.create(listener.host(), listener.host().entry.info());
        listener.host().setUp(end.endpoint()::enable);
        listener.host().setUp(listener.passive()::close);
        if (world.attempt(() -> end.endpoint().connect(listener.name().memory(), null, 0))
                        .bits()
                == 0) {
            Checks.sameObject(end.events().failure().field("fid"), end.endpoint(), "the endpoint that dialled");
        }
    }

    @Case(name = "shutdown")
    @Verifies(Rules.SHUTDOWN_EVENT)
    void thePeerHearsOfAShutdown(World world, @Sweep Side side) {
        List<Listener.End> ends = connected(world);
        side.of(ends).endpoint().shutdown(0);
        hearsOfTheEnd(side.other(ends));
    }

    @Case(name = "close")
    @Verifies(Rules.CLOSE_DISCONNECTS)
    void thePeerHearsOfAClose(World world, @Sweep Side side) {
        List<Listener.End> ends = connected(world);
        side.of(ends).endpoint().close();
        hearsOfTheEnd(side.other(ends));
    }

    @Case(name = "cancelled-first")
    @Verifies(Rules.SHUTDOWN_CANCELS_FIRST)
    void nothingCompletesAfterAShutdown(World world) {
        Station station = connected(world).getFirst().station();
        world.setUp(() -> List.of(station.receive(), station.receive()));
        station.endpoint().shutdown(0);
        station.rx().drain();
        world.settle();
        station.rx().isEmpty("the queue, some time after the shutdown");
    }

    @Case(name = "kept-completions")
    @Verifies(Rules.SHUTDOWN_KEEPS_COMPLETIONS)
    void aShutdownLeavesCompletionsInTheQueue(World world) {
        List<Listener.End> ends = connected(world);
        Station near = ends.getFirst().station();
        Station far = ends.getLast().station();
        Payload message = near.payload("message");
        Station.Inbox inbox = world.setUp(near::receive);
        near.host().setUp(() -> {
            far.tx().completes(far.send(message, FabricApi.ADDR_UNSPEC));
            BufferAssert.assertThat(inbox.memory().body, "the message").comesToHold(message);
        });
        world.settle();
        near.endpoint().shutdown(0);
        near.gets(inbox, message);
    }

    @Case(name = "peer")
    @Verifies(Rules.GETPEER_ADDRESS)
    void anEndpointKnowsItsPeer(World world, @Sweep Side side) {
        Listener listener = Listener.open(world);
        List<Listener.End> ends = world.setUp(listener::connect);
        Buffer peer = peer(side.of(ends));
        if (side == Side.ACCEPTED || !Checks.equal(peer, listener.name())) {
            Checks.startsWith(peer, side.other(ends).station().name(), "the peer's address");
        }
    }

    @Case(name = "peer-short")
    @Verifies(Rules.GETPEER_SHORT)
    void aShortBufferIsToldTheSizeOfThePeersAddress(World world) {
        Listener.End end = connected(world).getFirst();
        long whole = world.setUp(() -> peer(end)).size();
        Guarded room = new Guarded(world, "address", whole - 1);
        Checks.answers(world, Errno.ETOOSMALL, () -> end.endpoint().getpeer(room.body.memory(), new InOut(whole - 1)));
        assertThat(world.recorder().output("addrlen")).is(whole);
        room.assertUntouchedOutside(0, whole - 1);
    }

    private static Buffer peer(Listener.End end) {
        Buffer address = end.station().host().world.allocate("peer", 256);
        InOut length = new InOut(address.size());
        end.endpoint().getpeer(address.memory(), length);
        return address.slice(0, Math.min(length.get(), address.size()));
    }

    private static List<Listener.End> connected(World world) {
        return world.setUp(Listener.open(world)::connect);
    }

    private static Listener.End rejected(Listener listener) {
        Listener.End end = listener.host().world.setUp(() -> listener.dial(null));
        listener.reject(listener.request(), null);
        return end;
    }

    private static void hearsOfTheEnd(Listener.End end) {
        Checks.sameObject(
                end.events().next(Event.SHUTDOWN).data().field("fid"), end.endpoint(), "the endpoint that is left");
    }
}
