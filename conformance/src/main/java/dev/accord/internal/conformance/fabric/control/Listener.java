package dev.accord.internal.conformance.fabric.control;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Event;
import dev.accord.fabric.Info;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.OptLevel;
import dev.accord.fabric.OptName;
import dev.accord.fabric.PassiveEndpoint;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.World;
import dev.accord.runtime.InOut;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A passive endpoint that listens, with its event queue. */
record Listener(Host host, PassiveEndpoint passive, EventQueue events, Buffer name) {
    /** One end of a connection. */
    record End(Station station, EventQueue events) {
        /** An endpoint with an event queue of its own, not yet enabled. */
        static End create(Host host, Info info) {
            EventQueue events = EventQueue.driven(host);
            Station station = Station.create(host, info);
            host.setUp(() -> station.endpoint().epBind(events.eq(), OpFlags.NONE));
            return new End(station, events);
        }

        Endpoint endpoint() {
            return station.endpoint();
        }
    }

    static Listener open(World world) {
        return open(Host.of(world, Caps.MSG, EpType.MSG));
    }

    static Listener open(Host host) {
        EventQueue events = EventQueue.driven(host);
        return host.world.setUp(() -> {
            PassiveEndpoint passive = host.fabric.passiveEp(host.entry.info(), null);
            passive.pepBind(events.eq(), OpFlags.NONE);
            passive.listen();
            return new Listener(host, passive, events, host.name(passive));
        });
    }

    /** A new endpoint asks for a connection, and sends some bytes along. */
    End dial(@Nullable Buffer data) {
        End end = End.create(host, host.entry.info());
        host.setUp(end.endpoint()::enable);
        end.endpoint().connect(name.memory(), data == null ? null : data.memory(), data == null ? 0 : data.size());
        return end;
    }

    /** The next request, as a step towards the one under test. */
    Info request() {
        return host.world.setUp(() -> {
            EventQueue.Taken event = events.next(Event.CONNREQ);
            Checks.isSet(event.data().field("info"));
            return requireNonNull(event.typed().connreq().info());
        });
    }

    /** A new endpoint grants a request, and sends some bytes along. */
    End accept(Info request, @Nullable Buffer data) {
        End end = End.create(host, request);
        host.setUp(end.endpoint()::enable);
        end.endpoint().accept(data == null ? null : data.memory(), data == null ? 0 : data.size());
        Query.api(host.world).freeinfo(request);
        return end;
    }

    void reject(Info request, @Nullable Buffer data) {
        passive.reject(
                requireNonNull(request.handle()), data == null ? null : data.memory(), data == null ? 0 : data.size());
        Query.api(host.world).freeinfo(request);
    }

    /** Two ends that are connected: the one that dialled, and the one that accepted. */
    List<End> connect() {
        List<End> ends = List.of(dial(null), accept(request(), null));
        ends.forEach(it -> it.events().next(Event.CONNECTED));
        return ends;
    }

    /** How many bytes can go along with a request, within what the cases read. */
    long dataSize() {
        Placed size = host.cell("size", 0);
        host.setUp(() -> passive.getopt(
                OptLevel.ENDPOINT, OptName.CM_DATA_SIZE, size.buffer().memory(), new InOut(Long.BYTES)));
        long bytes = size.load("CM_DATA_SIZE").bits();
        if (bytes <= 0 || bytes > EventQueue.ROOM / 2) {
            throw Ending.unsupported("the provider's CM_DATA_SIZE is " + Long.toUnsignedString(bytes));
        }
        return bytes;
    }
}
