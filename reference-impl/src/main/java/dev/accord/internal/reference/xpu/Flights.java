package dev.accord.internal.reference.xpu;

import dev.accord.internal.reference.ring.Kind;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An endpoint's transfers that the provider has, in one direction. Each is known by the address of its context. */
final class Flights {
    /** What the proxy must remember of one. */
    static final class Flight {
        final long address;
        Kind kind = Kind.SEND;
        long ticket;
        long context;
        long flags;
        long bytes;
        boolean flying;

        private Flight(long address) {
            this.address = address;
        }
    }

    /** Room for a {@code struct fi_context2}, which a provider may demand. */
    private static final long CONTEXT_BYTES = 64;

    private final MemorySegment contexts;
    private final Flight[] all;
    private final Flight[] idle;
    private int idleCount;

    Flights(int most) {
        contexts = Arena.ofAuto().allocate(most * CONTEXT_BYTES, CONTEXT_BYTES);
        all = new Flight[most];
        Arrays.setAll(all, i -> new Flight(contexts.address() + i * CONTEXT_BYTES));
        idle = all.clone();
        idleCount = most;
    }

    boolean isEmpty() {
        return idleCount == all.length;
    }

    boolean isFull() {
        return idleCount == 0;
    }

    Flight take(Transfer transfer) {
        Flight flight = idle[--idleCount];
        flight.kind = transfer.work.kind;
        flight.ticket = transfer.work.ticket;
        flight.context = transfer.work.context;
        flight.flags = transfer.flags;
        flight.bytes = transfer.bytes;
        flight.flying = true;
        return flight;
    }

    @Nullable
    Flight find(long address) {
        long index = Long.divideUnsigned(address - contexts.address(), CONTEXT_BYTES);
        return index < all.length && all[(int) index].flying ? all[(int) index] : null;
    }

    List<Flight> flying() {
        return Stream.of(all).filter(it -> it.flying).toList();
    }

    void release(Flight flight) {
        flight.flying = false;
        idle[idleCount++] = flight;
    }
}
