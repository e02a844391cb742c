package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Caps;
import dev.accord.fabric.CqErrEntry;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.transport.Address;
import dev.accord.internal.reference.transport.Request;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A posted receive. Its inbox's lock guards it. */
final class Receive {
    /**
     * Which messages it takes.
     *
     * @param from null for any sender's
     */
    record Match(@Nullable Address from, long tag, long ignore) {}

    final Operation operation;
    final DataPath poster;
    private final Match match;
    private final long minimum;
    private Pieces room;

    Receive(Operation operation, DataPath poster, Match match, Pieces room) {
        this.operation = operation;
        this.poster = poster;
        this.match = match;
        this.minimum = Math.max(1, poster.minMultiRecv());
        this.room = room;
    }

    boolean matches(Request.Message message) {
        return message.flags().has(OpFlags.TAGGED) == operation.kind().has(OpFlags.TAGGED)
                && (match.from() == null || match.from().equals(message.from()))
                && ((message.tag() ^ match.tag()) & ~match.ignore()) == 0;
    }

    /** Stores a message and reports it. Says whether the receive has ended. */
    boolean take(Request.Message message, DataPath receiver) {
        boolean multi = operation.flags().has(OpFlags.MULTI_RECV);
        long prefix = poster.prefix();
        Pieces payload = room.after(prefix);
        long stored = Math.min(message.data().byteSize(), payload.size());
        long overflow = message.data().byteSize() - stored;
        Errno copied = payload.scatter(message.data());
        MemorySegment place = multi ? room.parts().getFirst() : null;
        room = payload.after(stored);
        boolean ended = !multi || room.size() < minimum + prefix;
        CqErrEntry.Builder entry = describe(message, multi && ended ? OpFlags.MULTI_RECV : OpFlags.NONE)
                .len(prefix + stored)
                .buf(place)
                .olen(overflow)
                .err(overflow > 0 ? Errno.ETRUNC : copied);
        long source = receiver.sender(message.from());
        if (overflow == 0
                && source == FabricApi.ADDR_NOTAVAIL
                && receiver.info().caps().has(Caps.SOURCE_ERR)
                && !receiver.isConnected()) {
            entry.err(Errno.EADDRNOTAVAIL)
                    .errData(Arena.ofAuto()
                            .allocate(Address.SIZE)
                            .copyFrom(message.from().bytes()))
                    .errDataSize(Address.SIZE);
        }
        receiver.reporting.complete(operation, entry.build(), stored, source);
        return ended;
    }

    /** Reports a message without taking it. */
    void glimpse(Request.Message message, DataPath receiver) {
        receiver.reporting.record(
                operation,
                describe(message, OpFlags.NONE)
                        .len(poster.prefix() + message.data().byteSize())
                        .build(),
                receiver.sender(message.from()));
    }

    private CqErrEntry.Builder describe(Request.Message message, OpFlags more) {
        return operation
                .report()
                .flags(operation
                        .kind()
                        .with(message.flags().within(OpFlags.REMOTE_CQ_DATA.with(OpFlags.MULTICAST)), more))
                .tag(message.tag())
                .data(message.number());
    }
}
