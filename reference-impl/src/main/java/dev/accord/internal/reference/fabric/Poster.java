package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Mode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.RxAttr;
import dev.accord.fabric.TxAttr;
import dev.accord.internal.reference.transport.Address;
import dev.accord.internal.reference.transport.Request;
import dev.accord.internal.reference.transport.Transport;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks and starts an endpoint's transfers, whichever form of call they came by. */
record Poster(DataPath endpoint, Outbox outbox, Triggers triggers) {
    private static final OpFlags FOR_THE_TARGET =
            OpFlags.REMOTE_CQ_DATA.with(OpFlags.MULTICAST, OpFlags.MATCH_COMPLETE);

    /** The operation of a call that takes no flags. */
    Operation plain(OpFlags kind, OpFlags more, @Nullable MemorySegment context) {
        return Operation.of(
                kind, (kind.has(OpFlags.RECV) ? endpoint.rxFlags() : endpoint.txFlags()).with(more), context);
    }

    Operation injected(OpFlags kind, OpFlags more) {
        return Operation.injected(
                kind, endpoint.txFlags().within(OpFlags.MULTICAST).with(more));
    }

    Errno send(Operation operation, LocalBuffers buffers, long peer, long tag, long number) {
        check(operation);
        Pieces message = outgoing(operation, buffers, endpoint.prefix());
        OpFlags flags =
                operation.kind().without(OpFlags.SEND).with(operation.flags().within(FOR_THE_TARGET));
        return transmit(
                operation,
                peer,
                message,
                Pieces.NONE,
                message.size(),
                data -> new Request.Message(endpoint.self(), flags, tag, number, data));
    }

    Errno receive(Operation operation, LocalBuffers buffers, long peer, long tag, long ignore) {
        check(operation);
        Caps caps = endpoint.info().caps();
        boolean tagged = operation.kind().has(OpFlags.TAGGED);
        OpFlags flags = operation.flags();
        OpFlags searching = flags.within(OpFlags.PEEK.with(OpFlags.CLAIM, OpFlags.DISCARD));
        boolean buffered = Legacy.buffersMessages(endpoint.info());
        if (buffered && !searching.isEmpty()) {
            Resource.require(
                    !searching.has(OpFlags.PEEK), Errno.EBADFLAGS, "buffered messages are announced, not peeked at");
            endpoint.domain.buffered.settle(
                    operation, endpoint, searching.has(OpFlags.DISCARD) ? Pieces.NONE : room(buffers));
            return Errno.SUCCESS;
        }
        Resource.require(
                !buffered || tagged,
                Errno.EINVAL,
                "the provider buffers messages, so an untagged receive has CLAIM or DISCARD");
        Resource.require(
                searching.isEmpty() || (tagged && !searching.equals(OpFlags.DISCARD)),
                Errno.EBADFLAGS,
                "this receive cannot have " + searching);
        boolean stores = !buffered && (searching.isEmpty() || searching.equals(OpFlags.CLAIM));
        Pieces room = stores ? room(buffers) : Pieces.NONE;
        if (flags.has(OpFlags.MULTI_RECV)) {
            Resource.require(
                    caps.has(tagged ? Caps.TAGGED_MULTI_RECV : Caps.MULTI_RECV),
                    Errno.EBADFLAGS,
                    "the endpoint was not granted buffers for several messages");
            Resource.require(room.parts().size() == 1, Errno.EINVAL, "several messages go into one buffer");
        }
        boolean exact = caps.has(Caps.EXACT_DIRECTED_RECV) && !Legacy.applies(endpoint.info());
        boolean directed = !endpoint.isConnected()
                && (exact || caps.has(Caps.DIRECTED_RECV) || (tagged && caps.has(Caps.TAGGED_DIRECTED_RECV)));
        Resource.require(
                peer != FabricApi.ADDR_UNSPEC
                        || !exact
                        || caps.has(Caps.DIRECTED_RECV)
                        || (tagged && caps.has(Caps.TAGGED_DIRECTED_RECV)),
                Errno.EINVAL,
                "a receive must name its sender");
        Resource.require(
                !flags.has(OpFlags.AUTH_KEY) || (directed && endpoint.domain.hasKeysInVectors()),
                Errno.EBADFLAGS,
                "only a directed receive in a domain with AV_AUTH_KEY can name a key");
        Receive.Match match = directed && peer != FabricApi.ADDR_UNSPEC
                ? directedAt(peer, flags, tag, ignore)
                : new Receive.Match(null, null, tag, ignore);
        if (searching.isEmpty() && endpoint.inbox.posted() >= rx().size()) {
            return Errno.EAGAIN;
        }
        Receive receive = new Receive(operation, endpoint, match, room);
        return start(operation, () -> {
            endpoint.inbox.post(receive);
            endpoint.domain.engine.proceed();
        });
    }

    private Pieces room(LocalBuffers buffers) {
        Pieces room = buffers.lent(endpoint.domain, rx().iovLimit());
        Resource.require(
                hasPrefix(room, endpoint.prefix()), Errno.EINVAL, "the first buffer is shorter than the prefix");
        return room;
    }

    private Receive.Match directedAt(long peer, OpFlags flags, long tag, long ignore) {
        if (flags.has(OpFlags.AUTH_KEY)) {
            return new Receive.Match(null, endpoint.keyring().keys.get(peer), tag, ignore);
        }
        Long key = endpoint.domain.hasKeysInVectors() ? endpoint.keyring().keyOf(peer) : null;
        return new Receive.Match(endpoint.route(peer), key, tag, ignore);
    }

    Errno write(Operation operation, LocalBuffers buffers, long peer, List<Request.Stretch> target, long number) {
        check(operation);
        Pieces source = outgoing(operation, buffers, 0);
        checkStretches(target, source.size());
        return transmit(
                operation,
                peer,
                source,
                Pieces.NONE,
                source.size(),
                data -> new Request.Write(
                        endpoint.self(), operation.flags().within(FOR_THE_TARGET), number, target, data));
    }

    Errno read(Operation operation, LocalBuffers buffers, long peer, List<Request.Stretch> source) {
        check(operation);
        Pieces into = buffers.lent(endpoint.domain, tx().iovLimit());
        checkSize(into.size());
        checkStretches(source, into.size());
        return transmit(operation, peer, Pieces.NONE, into, into.size(), _ -> new Request.Read(source));
    }

    /** The arrays of an atomic. Those that its kind has no use for are empty. */
    record Arrays(Elements.Kind kind, LocalBuffers operands, LocalBuffers comparands, LocalBuffers results) {
        static Arrays base(LocalBuffers operands) {
            return new Arrays(Elements.Kind.BASE, operands, LocalBuffers.NONE, LocalBuffers.NONE);
        }

        static Arrays fetch(LocalBuffers operands, LocalBuffers results) {
            return new Arrays(Elements.Kind.FETCH, operands, LocalBuffers.NONE, results);
        }
    }

    Errno atomic(
            Operation operation, Datatype type, AtomicOp op, Arrays arrays, long peer, List<Request.Stretch> target) {
        check(operation);
        Resource.require(
                !operation.flags().has(OpFlags.TAGGED),
                Errno.EOPNOTSUPP,
                "a tagged buffer cannot be an atomic's target");
        long bytes = target.stream().mapToLong(Request.Stretch::length).sum();
        Resource.require(
                bytes <= Elements.bytes(type, Elements.limit(arrays.kind(), type, op)),
                Errno.EMSGSIZE,
                "there are more elements than the valid call allows");
        Resource.require(bytes > 0, Errno.EINVAL, "an atomic needs an element");
        Pieces operands = outgoing(operation, arrays.operands(), 0);
        Pieces comparands = outgoing(operation, arrays.comparands(), 0);
        Pieces results = arrays.results().lent(endpoint.domain, tx().iovLimit());
        boolean fetches = arrays.kind() != Elements.Kind.BASE;
        checkStretches(target, fetches ? results.size() : operands.size());
        Resource.require(
                (op.equals(AtomicOp.ATOMIC_READ) || operands.size() == bytes)
                        && (arrays.kind() != Elements.Kind.COMPARE || comparands.size() == bytes),
                Errno.EINVAL,
                "the arrays differ in length");
        Pieces both = new Pieces(Stream.concat(operands.parts().stream(), comparands.parts().stream())
                .toList());
        return transmit(
                operation,
                peer,
                both,
                results,
                bytes,
                data -> new Request.Atomic(
                        target, type, op, fetches, data.asSlice(0, operands.size()), data.asSlice(operands.size())));
    }

    /** The checks that every transfer must pass. */
    void check(Operation operation) {
        endpoint.checkUsable(operation.transmits());
        // The bits of a kind of transfer, and those of these three flags, are also those of the capabilities.
        OpFlags needed = operation.kind().has(OpFlags.COLLECTIVE) ? OpFlags.COLLECTIVE : operation.kind();
        Caps caps =
                new Caps(needed.with(operation.flags().within(OpFlags.FENCE.with(OpFlags.TRIGGER, OpFlags.MULTICAST)))
                        .value());
        boolean granted = endpoint.info().caps().has(caps);
        Resource.require(granted, Errno.EOPNOTSUPP, granted ? "" : "the endpoint was not granted " + caps);
        Resource.require(
                endpoint.hasQueue(operation.transmits() ? OpFlags.SEND : OpFlags.RECV),
                Errno.ENOCQ,
                "no completion queue is bound for that direction");
        Mode mode = endpoint.info().mode();
        Resource.require(
                operation.context() != null
                        || !endpoint.reporting.reports(operation)
                        || mode.within(Mode.CONTEXT.with(Mode.CONTEXT2)).isEmpty(),
                Errno.EINVAL,
                "the mode demands a context");
    }

    private Errno transmit(
            Operation operation,
            long peer,
            Pieces source,
            Pieces into,
            long bytes,
            Function<MemorySegment, Request> request) {
        List<Address> targets =
                operation.flags().has(OpFlags.MULTICAST) ? endpoint.routes(peer) : List.of(endpoint.route(peer));
        Credential credential = endpoint.credential(peer);
        if (outbox.pending() >= tx().size()) {
            return Errno.EAGAIN;
        }
        boolean copiedNow = operation.flags().has(OpFlags.INJECT.with(OpFlags.TRIGGER));
        Pieces held = copiedNow ? new Pieces(List.of(source.gather())) : source;
        return start(
                operation,
                () -> outbox.send(
                        operation, targets, Credential.attach(credential, request.apply(held.gather())), into, bytes));
    }

    private Errno start(Operation operation, Runnable transfer) {
        if (operation.flags().has(OpFlags.TRIGGER)) {
            triggers.arm(operation, Legacy.hasXpuTriggers(endpoint.info()), transfer);
        } else {
            transfer.run();
        }
        return Errno.SUCCESS;
    }

    private Pieces outgoing(Operation operation, LocalBuffers buffers, long prefix) {
        boolean injects = operation.flags().has(OpFlags.INJECT);
        long limit = tx().iovLimit();
        Pieces whole = injects
                ? buffers.unregistered(limit)
                : operation.flags().has(OpFlags.TRIGGER)
                        ? buffers.lent(endpoint.domain, limit)
                        : buffers.registered(endpoint.domain, limit);
        Resource.require(hasPrefix(whole, prefix), Errno.EINVAL, "the first buffer is shorter than the prefix");
        Pieces payload = whole.after(prefix);
        if (operation.kind().has(OpFlags.SEND) && Legacy.hasVariableMessages(endpoint.info())) {
            Resource.require(
                    payload.size() <= Transport.MAX_SIZE, Errno.EMSGSIZE, "the reference carries at most 1 GiB");
        } else {
            checkSize(payload.size());
        }
        Resource.require(
                !injects || payload.size() <= tx().injectSize(),
                Errno.EMSGSIZE,
                "the transfer is longer than inject_size");
        return payload;
    }

    private static boolean hasPrefix(Pieces buffers, long prefix) {
        return prefix == 0
                || (!buffers.parts().isEmpty() && buffers.parts().getFirst().byteSize() >= prefix);
    }

    private void checkSize(long bytes) {
        Resource.require(
                bytes <= requireNonNull(endpoint.info().epAttr()).maxMsgSize(),
                Errno.EMSGSIZE,
                "the transfer is longer than max_msg_size");
    }

    private void checkStretches(List<Request.Stretch> stretches, long bytes) {
        Resource.require(
                stretches.size() <= tx().rmaIovLimit(), Errno.EINVAL, "there are more stretches than rma_iov_limit");
        Resource.require(
                stretches.stream().mapToLong(Request.Stretch::length).sum() == bytes,
                Errno.EINVAL,
                "the local and the remote side differ in length");
    }

    TxAttr tx() {
        return requireNonNull(endpoint.info().txAttr());
    }

    RxAttr rx() {
        return requireNonNull(endpoint.info().rxAttr());
    }
}
