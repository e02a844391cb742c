package dev.accord.internal.conformance.fabric.atomic;

import static dev.accord.internal.conformance.fabric.CompletionAssert.assertThat;
import static dev.accord.internal.conformance.fabric.Need.ATOMIC;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.world.BufferAssert.assertThat;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.EpAttr;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Order;
import dev.accord.fabric.Questions;
import dev.accord.fabric.RmaIov;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Atomics;
import dev.accord.internal.conformance.fabric.Atomics.Kind;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Peer;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Placement;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Payload;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Atomics as transfers: their forms, their completions, their order and their limits. */
@Group("fabric/atomic")
final class TransferCases {
    private static final OpFlags BOTH = OpFlags.REMOTE_READ.with(OpFlags.REMOTE_WRITE);
    private static final long BYTES = 24;

    /** What is wrong with an atomic. */
    enum Flaw {
        KEY,
        ACCESS,
        PAST_END
    }

    static boolean possible(Kind kind, Form form) {
        return form != Form.INJECT || kind == Kind.BASE;
    }

    @Case(name = "forms", ranks = 2, where = "possible")
    @Verifies(Rules.ATOMIC_FORMS)
    void everyFormHasTheSameEffect(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind,
            @Sweep(names = {"plain", "vector", "message", "inject"}) Form form) {
        replace(network, kind, Call.of(form).split(Math.min(4, network.node.tx().iovLimit()), false), BYTES);
    }

    @Case(name = "stretches", ranks = 2)
    @Verifies(Rules.ATOMIC_FORMS)
    void anAtomicSpansSeveralRegions(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind) {
        Payload data = network.payload(Math.clamp(network.node.tx().rmaIovLimit(), 1, 4) * BYTES);

        Payload old = network.world.payload("old", data.length());
        List<Window> windows = LongStream.range(0, data.length() / BYTES)
                .mapToObj(i -> network.window(BYTES, BOTH, it -> it.fill(old.part(i * BYTES, BYTES))))
                .toList();
        network.on(
                SOURCE,
                peer -> finish(
                        kind,
                        Atomics.swap(peer, kind)
                                .replace(
                                        Call.of(Form.MESSAGE),
                                        old,
                                        data,
                                        windows.stream()
                                                .map(it -> it.at(0).stretch(BYTES))
                                                .toList()),
                        old));
        network.barrier();
        network.on(
                TARGET,
                _ -> IntStream.range(0, windows.size())
                        .forEach(i -> windows.get(i).assertGets(0, data.part(i * BYTES, BYTES))));
    }

    @Case(name = "count", ranks = 2)
    @Verifies(Rules.ATOMICVALID_COUNT)
    void asManyElementsWorkAsTheValidCallSays(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind) {
        Observed limit = Atomics.swap(network.peer, kind).limit();
        assertThat(limit).isNot(0);
        long most = Size.LARGE.bytes(network.node) / Integer.BYTES;
        replace(
                network,
                kind,
                Call.PLAIN,
                Integer.BYTES * (Long.compareUnsigned(limit.bits(), most) > 0 ? most : limit.bits()));
    }

    @Case(name = "inject-flag", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMICMSG_INJECT)
    void operandsPostedWithInjectAreFreeAtOnce(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind) {
        replace(network, kind, Call.with(OpFlags.INJECT), BYTES);
    }

    @Case(name = "inject-silent", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.INJECT_ATOMIC_SILENT)
    void anInjectedAtomicHasNoEntry(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint) {
        network.world.setUp(() -> replace(network, Kind.BASE, Call.of(Form.INJECT), BYTES));
        network.quiesce();
        network.peer.queue(OpFlags.SEND).assertEmpty("fi_cq_read after an inject");
    }

    @Case(name = "context", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMIC_CONTEXT)
    void anAtomicCompletesWithItsContext(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind,
            @Sweep(names = {"plain", "vector", "message"}) Form form) {
        network.world
                .setUp(() -> replace(network, kind, Call.of(form), BYTES))
                .ifPresent(it -> assertThat(it.complete()).carriesContextOf(it));
    }

    @Case(name = "flags", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMIC_FLAGS)
    void anAtomicCompletesAsOne(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind,
            @Sweep(names = {"plain", "message"}) Form form) {
        network.world
                .setUp(() -> replace(network, kind, Call.of(form), BYTES))
                .ifPresent(it -> assertThat(it.complete())
                        .hasFlags(OpFlags.ATOMIC.with(kind == Kind.BASE ? OpFlags.WRITE : OpFlags.NONE)));
    }

    @Case(name = "indivisible", ranks = 3)
    @Verifies(Rules.ATOMIC_INDIVISIBLE)
    void noUpdateIsLost(@Needs(ATOMIC) Network network, @Sweep(names = {"base", "fetch"}) Kind kind) {
        int each = 40;
        Atomics add = new Atomics(network.peer, kind, Datatype.UINT64, Long.BYTES, AtomicOp.SUM);
        add.limit();
        Oracle oracle = new Oracle(Datatype.UINT64);
        LongFunction<List<Oracle.Element>> number = it -> List.of(Oracle.Element.of(BigInteger.valueOf(it)));
        Window window = network.window(Long.BYTES, BOTH, it -> oracle.store(it, number.apply(0)));
        if (!network.is(TARGET)) {
            for (int round = 0; round < each / 4; round++) {
                IntStream.range(0, 4)
                        .mapToObj(_ -> add.post(
                                Call.PLAIN,
                                it -> oracle.store(it.slice(0, Long.BYTES), number.apply(1)),
                                _ -> {},
                                List.of(window.at(0).stretch(Long.BYTES))))
                        .toList()
                        .forEach(Transfer::complete);
            }
        }
        network.barrier();
        network.on(
                TARGET,
                peer -> oracle.check(
                        "the sum", window.local().body, number.apply(2L * each), peer.queue(OpFlags.RECV)));
    }

    @Case(name = "visible", ranks = 2)
    @Verifies(Rules.ATOMIC_VISIBLE)
    void aCompletedAtomicIsInPlaceBeforeALaterMessage(
            @Needs({MSG, ATOMIC}) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint,
            @Sweep Kind kind) {
        Window window = network.window(BYTES, BOTH);
        network.finish(
                network.post(
                        EXPECTED,
                        () -> {
                            Atomics.swap(network.peer, kind)
                                    .replace(
                                            Call.PLAIN,
                                            window.initial(),
                                            network.payload(BYTES),
                                            List.of(window.at(0).stretch(BYTES)))
                                    .complete();
                            return network.peer.send(network.payload(8));
                        },
                        () -> network.peer.receive(8)),
                network.payload(8));
        network.on(
                TARGET,
                _ -> window.assertHolds("the region, once the later message had come", 0, network.payload(BYTES)));
    }

    @Case(name = "order", ranks = 2)
    @Verifies(Rules.ATOMIC_ORDER)
    void atomicsActInTheirOrder(
            @Needs(ATOMIC) Network network, @Sweep(names = {"atomic_waw", "atomic_raw", "atomic_war"}) Order order) {
        EpAttr ep = network.node.ep();
        boolean readsFirst = order.equals(Order.ATOMIC_WAR);
        boolean readsLast = order.equals(Order.ATOMIC_RAW);
        long bytes = Math.min(
                BYTES,
                network.ordered(
                                Size.PAGE,
                                readsFirst
                                        ? ep.maxOrderWarSize()
                                        : readsLast ? ep.maxOrderRawSize() : ep.maxOrderWawSize())
                        / 8
                        * 8);
        List<Payload> data = network.payloads(bytes, bytes);
        Window window = network.window(bytes, BOTH);
        network.on(SOURCE, peer -> {
            List<RmaIov> target = List.of(window.at(0).stretch(bytes));
            // The plain form of a read passes no operand, which has a rule of its own.
            Transfer first = readsFirst
                    ? read(peer, Form.VECTOR, target)
                    : Atomics.swap(peer, Kind.BASE).replace(Call.PLAIN, window.initial(), data.getFirst(), target);
            Transfer last = readsLast
                    ? read(peer, Form.VECTOR, target)
                    : Atomics.swap(peer, Kind.BASE).replace(Call.PLAIN, window.initial(), data.getLast(), target);
            first.completeWith(readsFirst ? window.initial() : data.getFirst());
            last.completeWith(readsLast ? data.getFirst() : data.getLast());
        });
        network.quiesce();
        network.on(TARGET, _ -> window.assertGets(0, readsLast ? data.getFirst() : data.getLast()));
    }

    @Case(name = "no-operand", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.FETCH_ATOMIC_NO_OPERAND)
    void aReadNeedsNoOperand(
            @Needs(ATOMIC) Network network,
            @Sweep(
                            names = {"rdm", "msg"},
                            crossed = true)
                    EpType endpoint) {
        Window window = network.window(BYTES, BOTH);
        network.on(
                SOURCE,
                peer -> read(peer, Form.PLAIN, List.of(window.at(0).stretch(BYTES)))
                        .completeWith(window.initial()));
    }

    @Case(name = "protected", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMIC_PROTECTED)
    void aRefusedAtomicChangesNothing(
            @Needs(ATOMIC) Network network, @Sweep(names = {"base", "compare"}) Kind kind, @Sweep Flaw flaw) {
        network.spoil();
        Window window = network.window(BYTES, flaw == Flaw.ACCESS ? OpFlags.REMOTE_READ : BOTH);
        long offset = flaw == Flaw.PAST_END ? 8 : 0;
        Window.Place place = flaw == Flaw.KEY ? window.at(0).withWrongKey() : window.at(offset);
        network.on(
                SOURCE,
                peer -> Atomics.swap(peer, kind)
                        .replace(
                                Call.PLAIN,
                                window.initial().part(offset, BYTES),
                                network.payload(BYTES),
                                List.of(place.stretch(BYTES)))
                        .outcome());
        network.quiesce();
        network.on(TARGET, _ -> window.local().assertUntouchedOutside(0, flaw == Flaw.PAST_END ? BYTES : 0));
    }

    @Case(name = "fetch-no-access", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.FETCH_ATOMIC_ACCESS)
    void nothingIsFetchedFromAWriteOnlyRegion(
            @Needs(ATOMIC) Network network, @Sweep(names = {"fetch", "compare"}) Kind kind) {
        Window window = network.window(BYTES, OpFlags.REMOTE_WRITE);
        network.on(SOURCE, peer -> {
            Transfer fetch = Atomics.swap(peer, kind)
                    .replace(
                            Call.PLAIN,
                            window.initial(),
                            network.payload(BYTES),
                            List.of(window.at(0).stretch(BYTES)));
            var _ = fetch.endSomehow();
            assertThat(fetch.data().slice(0, BYTES), "the result").doesNotHold(window.initial());
        });
    }

    @Case(name = "unsupported", ranks = 2, as = Placement.THREADS)
    @Verifies(Rules.ATOMIC_UNSUPPORTED)
    void anOperationThatIsNotOfferedIsRefused(@Needs(ATOMIC) Network network) {
        Atomics meaningless = new Atomics(network.peer, Kind.BASE, Datatype.FLOAT, Float.BYTES, AtomicOp.BOR);
        if (meaningless.valid().bits() == 0) {
            throw Ending.unsupported("the provider offers even BOR on FLOAT");
        }
        offer(network, meaningless, Float.BYTES, transfer -> {
            if (transfer.endSomehow()
                    .filter(it -> it.error().equals(Errno.EOPNOTSUPP))
                    .isEmpty()) {
                assertThat(transfer.posted()).is(Errno.EOPNOTSUPP.value());
            }
        });
    }

    @Case(name = "too-many", ranks = 2, as = Placement.THREADS)
    @Observes(Questions.ATOMIC_TOO_MANY)
    void whatTooManyElementsGive(@Needs(ATOMIC) Network network) {
        Atomics atomics = Atomics.swap(network.peer, Kind.BASE);
        long limit = atomics.limit().bits();
        if (Long.compareUnsigned(limit, Size.LARGE.bytes(network.node)) > 0) {
            throw Ending.unsupported("the provider's limit is too high to pass");
        }
        offer(network, atomics, (limit + 1) * Integer.BYTES, transfer -> {
            throw Ending.observed("one element too many gave " + transfer.outcome());
        });
    }

    /** Posts an atomic that the provider has said it cannot do. */
    private static void offer(Network network, Atomics atomics, long bytes, Consumer<Transfer> atSource) {
        network.spoil();
        Window window = network.window(bytes, BOTH);
        network.on(
                SOURCE,
                _ -> atSource.accept(atomics.post(
                        Call.PLAIN, _ -> {}, _ -> {}, List.of(window.at(0).stretch(bytes)))));
    }

    private static Transfer read(Peer peer, Form form, List<RmaIov> target) {
        Atomics read = new Atomics(peer, Kind.FETCH, Datatype.UINT32, Integer.BYTES, AtomicOp.ATOMIC_READ);
        read.limit();
        return read.post(Call.of(form), _ -> {}, _ -> {}, target);
    }

    /** Replaces the elements in a region and checks both ends. The source gets its transfer. */
    private static Optional<Transfer> replace(Network network, Kind kind, Call call, long bytes) {
        long offset = 32;
        Window window = network.window(bytes + 2 * offset, BOTH);
        Payload old = window.initial().part(offset, bytes);
        Optional<Transfer> transfer = network.is(SOURCE)
                ? Optional.of(Atomics.swap(network.peer, kind)
                        .replace(
                                call,
                                old,
                                network.payload(bytes),
                                List.of(window.at(offset).stretch(bytes))))
                : Optional.empty();
        transfer.ifPresent(it -> finish(kind, it, old));
        network.barrier();
        network.on(TARGET, _ -> window.assertGets(offset, network.payload(bytes)));
        return transfer;
    }

    private static void finish(Kind kind, Transfer transfer, Payload old) {
        transfer.finish();
        if (kind != Kind.BASE) {
            transfer.data().assertHolds("the result", old);
        }
    }
}
