package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Caps;
import dev.accord.fabric.EpType;
import dev.accord.fabric.EqErrEntry;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Event;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Info;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.BufferAssert;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.internal.results.Condition;
import dev.accord.internal.results.Payload;
import java.util.ArrayList;
import java.util.List;

@Group("fabric/cm")
final class ConnectionCases {
    /** How much data goes along with a step. */
    enum Amount {
        ONE_BYTE,
        SOME,
        MOST;

        long bytes(Listener listener) {
            return Math.min(listener.dataSize(), this == ONE_BYTE ? 1 : this == SOME ? 37 : Long.MAX_VALUE);
        }
    }

    enum Step {
        CONNECT,
        ACCEPT,
        REJECT
    }

    @Case(name = "request")
    @Verifies(Rules.LISTEN_REQUEST)
    void aRequestIsOneEventOfThePassiveEndpoint(World world) {
        Listener listener = Listener.open(world);
        listener.dial(null);
        EventQueue.Taken event = listener.events().next(Event.CONNREQ);
        Checks.sameObject(event.data().field("fid"), listener.passive(), "the passive endpoint");
        world.settle();
        listener.events().isEmpty("a second read");
        listener.reject(requireNonNull(event.typed().connreq().info()), null);
    }

    @Case(name = "request-info")
    @Verifies(Rules.LISTEN_INFO)
    void aRequestDescribesItsEndpoint(World world) {
        Listener listener = Listener.open(world);
        listener.dial(null);
        EventQueue.Taken event = world.setUp(() -> listener.events().next(Event.CONNREQ));
        Observed info = Checks.isSet(event.data().field("info"));
        Checks.isSet(info.field("handle"));
        assertThat(Checks.isSet(info.field("ep_attr")).field("type")).is(EpType.MSG.value());
        assertThat(info.field("caps")).hasBits(Caps.MSG.value());
        listener.reject(requireNonNull(event.typed().connreq().info()), null);
    }

    @Case(name = "connected")
    @Verifies(Rules.ACCEPT_CONNECTED)
    void bothEndsHearOfTheConnectionOnce(World world) {
        Listener listener = Listener.open(world);
        List<Listener.End> ends = List.of(listener.dial(null), listener.accept(listener.request(), null));
        ends.forEach(end -> Checks.sameObject(
                end.events().next(Event.CONNECTED).data().field("fid"), end.endpoint(), "the active endpoint"));
        world.settle();
        ends.forEach(end -> end.events().isEmpty("a second read"));
        listener.events().isEmpty("the passive endpoint's queue");
    }

    @Case(name = "between-ranks", ranks = 2)
    @Verifies(Rules.ACCEPT_CONNECTED)
    void twoRanksConnect(World world) {
        Host host = Host.of(world, Caps.MSG, EpType.MSG);
        Listener listener = world.rank() == 0 ? Listener.open(host) : null;
        Buffer name =
                world.shareBytes("listener", 0, () -> requireNonNull(listener).name());
        Listener.End end = listener == null
                ? Listener.End.create(host, host.entry.info())
                : listener.accept(listener.request(), null);
        if (listener == null) {
            end.endpoint().enable();
            end.endpoint().connect(name.memory(), null, 0);
        }
        Checks.sameObject(
                end.events().next(Event.CONNECTED).data().field("fid"), end.endpoint(), "the active endpoint");
    }

    @Case(name = "connect-data")
    @Verifies(Rules.CONNECT_DATA)
    void aRequestCarriesData(World world, @Sweep Amount amount) {
        Listener listener = Listener.open(world);
        carries(listener, Step.CONNECT, amount.bytes(listener), amount.bytes(listener));
    }

    @Case(name = "accept-data")
    @Verifies(Rules.ACCEPT_DATA)
    void anAcceptanceCarriesData(World world, @Sweep Amount amount) {
        Listener listener = Listener.open(world);
        carries(listener, Step.ACCEPT, amount.bytes(listener), amount.bytes(listener));
    }

    @Case(name = "reject-data")
    @Verifies(Rules.REJECT_DATA)
    void aRejectionCarriesData(World world, @Sweep Amount amount) {
        Listener listener = Listener.open(world);
        carries(listener, Step.REJECT, amount.bytes(listener), amount.bytes(listener));
    }

    @Case(name = "own-buffer")
    @Verifies(Rules.EQ_READERR_OWN_BUFFER)
    void aRejectionsDataGoesIntoTheCallersBuffer(World world, @Sweep boolean fits) {
        Listener listener = Listener.open(world);
        long sent = Amount.SOME.bytes(listener);
        EventQueue events = world.setUp(() -> {
            Listener.End dialled = listener.dial(null);
            listener.reject(listener.request(), data(world, sent));
            assertThat(dialled.events().stirs()).is(Errno.EAVAIL.value());
            return dialled.events();
        });
        Guarded room = new Guarded(world, "err_data", fits ? sent : sent / 2);
        events.eq()
                .eqReaderr(
                        OpFlags.NONE,
                        EqErrEntry.builder()
                                .errData(room.body.memory())
                                .errDataSize(room.body.size())
                                .build());
        Observed failure = world.recorder().output("buf");
        assertThat(failure.field("err_data")).pointsTo(room.body);
        assertThat(failure.field("err_data_size")).is(room.body.size());
        BufferAssert.assertThat(room.body, "err_data").holds(world.payload("param", room.body.size()));
        room.assertUntouchedOutside(0, room.body.size());
    }

    @Case(name = "too-much-data")
    @Verifies(Rules.CONNECT_TRUNCATES)
    void tooMuchDataIsCutShort(World world, @Sweep Step step) {
        Listener listener = Listener.open(world);
        carries(listener, step, listener.dataSize() + 16, listener.dataSize());
    }

    @Case(name = "no-echo")
    @Verifies(Rules.ACCEPT_NO_ECHO)
    void theAcceptingSideGetsNoData(World world) {
        Listener listener = Listener.open(world);
        Buffer data = data(world, Amount.SOME.bytes(listener));
        listener.dial(data);
        EventQueue.Taken event =
                listener.accept(listener.request(), data).events().next(Event.CONNECTED);
        // What follows the header may be padding.
        if (event.size().bits() >= EventQueue.CM_HEADER + data.size()) {
            Checks.otherBytes(
                    Checks.bytes(world, event.data().field("data")).slice(0, data.size()), data, "the event's data");
        }
    }

    @Case(name = "short-buffer")
    @Observes(Questions.EQ_READ_SHORT_BUFFER)
    void whatABufferTooShortForTheDataGives(World world) {
        Listener listener = Listener.open(world);
        listener.dial(data(world, Amount.SOME.bytes(listener)));
        world.await(
                "the request",
                () -> world.attempt(() -> listener.events().eq().eqRead(EventQueue.CM_HEADER + 8, OpFlags.PEEK))
                        .is(Condition.Relation.UNEQUAL, Errno.EAGAIN.value()));
        Observed code = world.recorder().code();
        throw Ending.observed("room for 8 bytes of data gave "
                + (code.bits() == 0 ? "a count of " + world.recorder().returned() : code));
    }

    @Case(name = "several")
    @Verifies(Rules.ACCEPT_PAIRS)
    void eachEndpointGetsThePeerThatItWasMadeFor(World world) {
        Listener listener = Listener.open(world);
        List<Listener.End> dialled = new ArrayList<>();
        List<Info> requests = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            dialled.add(listener.dial(null));
            requests.add(listener.request());
        }
        for (int i : new int[] {1, 2, 0}) {
            Listener.End accepted = listener.accept(requests.get(i), null);
            dialled.get(i).events().next(Event.CONNECTED);
            accepted.events().next(Event.CONNECTED);
            dialled.get(i).station().reaches(FabricApi.ADDR_UNSPEC, accepted.station());
            accepted.station().reaches(FabricApi.ADDR_UNSPEC, dialled.get(i).station());
        }
    }

    @Case(name = "enables")
    @Verifies(Rules.CONNECT_ENABLES)
    void connectingEnables(World world) {
        Listener listener = Listener.open(world);
        Listener.End dialled =
                Listener.End.create(listener.host(), listener.host().entry.info());
        dialled.endpoint().connect(listener.name().memory(), null, 0);
        Listener.End accepted = Listener.End.create(listener.host(), listener.request());
        accepted.endpoint().accept(null, 0);
        List.of(dialled, accepted).forEach(it -> it.events().next(Event.CONNECTED));
        dialled.station().reaches(FabricApi.ADDR_UNSPEC, accepted.station());
        accepted.station().reaches(FabricApi.ADDR_UNSPEC, dialled.station());
    }

    @Case(name = "early-receive")
    @Verifies(Rules.CONNECT_EARLY_RECEIVE)
    void aReceiveMayComeBeforeTheConnection(World world) {
        Listener listener = Listener.open(world);
        Listener.End dialled =
                Listener.End.create(listener.host(), listener.host().entry.info());
        listener.host().setUp(dialled.endpoint()::enable);
        Station.Inbox inbox = dialled.station().receive();
        dialled.endpoint().connect(listener.name().memory(), null, 0);
        Listener.End accepted = listener.accept(listener.request(), null);
        List.of(dialled, accepted).forEach(it -> it.events().next(Event.CONNECTED));
        Payload message = dialled.station().payload("first");
        accepted.station().send(message, FabricApi.ADDR_UNSPEC);
        dialled.station().gets(inbox, message);
    }

    private static Buffer data(World world, long size) {
        Buffer data = world.allocate("param", size);
        data.fill(world.payload("param", size));
        return data;
    }

    /** Sends some bytes along with a step, of which the first must arrive. */
    private static void carries(Listener listener, Step step, long sent, long arriving) {
        World world = listener.host().world;
        Buffer data = data(world, sent);
        Listener.End dialled = listener.dial(step == Step.CONNECT ? data : null);
        Observed arrived;
        if (step == Step.REJECT) {
            listener.reject(listener.request(), data);
            Observed failure = dialled.events().failure();
            assertThat(failure.field("err_data_size")).isAtLeast(arriving);
            arrived = failure.field("err_data");
        } else {
            if (step == Step.ACCEPT) {
                listener.accept(listener.request(), data);
            }
            EventQueue.Taken event = step == Step.ACCEPT
                    ? dialled.events().next(Event.CONNECTED)
                    : listener.events().next(Event.CONNREQ);
            assertThat(event.size()).isAtLeast(EventQueue.CM_HEADER + arriving);
            arrived = event.data().field("data");
            if (step == Step.CONNECT) {
                listener.reject(requireNonNull(event.typed().connreq().info()), null);
            }
        }
        BufferAssert.assertThat(Checks.bytes(world, arrived), arrived.label()).holds(world.payload("param", arriving));
    }
}
