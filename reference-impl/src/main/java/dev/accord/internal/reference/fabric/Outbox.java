package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.internal.reference.transport.Address;
import dev.accord.internal.reference.transport.Request;
import dev.accord.internal.reference.transport.Response;
import dev.accord.internal.reference.transport.Transport;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** An endpoint's transmissions. One ends only when its target has dealt with it, which meets every completion level. */
final class Outbox {
    /** A transmission on its way. Whatever data comes back goes into its buffers. */
    private static final class Flight {
        final Operation operation;
        final Pieces into;
        final long bytes;

        Flight(Operation operation, Pieces into, long bytes) {
            this.operation = operation;
            this.into = into;
            this.bytes = bytes;
        }
    }

    private final DataPath endpoint;
    private final Set<Flight> flights = new LinkedHashSet<>();

    Outbox(DataPath endpoint) {
        this.endpoint = endpoint;
    }

    synchronized int pending() {
        return flights.size();
    }

    /** Requests to one peer are served in the order in which they are sent, so every order and fence holds. */
    void send(Operation operation, List<Address> targets, Request request, Pieces into, long bytes) {
        Flight flight = new Flight(operation, into, bytes);
        synchronized (this) {
            flights.add(flight);
        }
        boolean reliable = endpoint.isReliable();
        for (Address target : targets) {
            Transport.OF_THIS_PROCESS.send(target, request, response -> {
                if (reliable) {
                    land(flight, response);
                }
            });
        }
        if (!reliable || targets.isEmpty()) {
            land(flight, Response.DONE);
        }
    }

    synchronized void cancelAll() {
        flights.forEach(it -> endpoint.reporting.fail(it.operation, Errno.ECANCELED));
        flights.clear();
    }

    /** Once this returns, no buffer is written. */
    synchronized void discard() {
        flights.clear();
    }

    private void land(Flight flight, Response response) {
        endpoint.domain.engine.submit(() -> finish(flight, response));
    }

    private synchronized void finish(Flight flight, Response response) {
        if (flights.remove(flight)) {
            Errno code = response.succeeded() ? flight.into.scatter(response.data()) : response.code();
            endpoint.reporting.complete(
                    flight.operation,
                    flight.operation
                            .report()
                            .err(code)
                            .provErrno((int) code.value())
                            .build(),
                    flight.bytes,
                    FabricApi.ADDR_NOTAVAIL);
        }
    }
}
