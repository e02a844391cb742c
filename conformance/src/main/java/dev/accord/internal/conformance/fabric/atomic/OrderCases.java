package dev.accord.internal.conformance.fabric.atomic;

import static dev.accord.internal.conformance.fabric.Need.ATOMIC;
import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.fabric.Network.Arrival.EXPECTED;
import static dev.accord.internal.conformance.fabric.Network.SOURCE;
import static dev.accord.internal.conformance.fabric.Network.TARGET;
import static dev.accord.internal.conformance.fabric.atomic.TransferCases.BOTH;
import static dev.accord.internal.conformance.fabric.atomic.TransferCases.BYTES;

import dev.accord.fabric.AtomicOp;
import dev.accord.fabric.Datatype;
import dev.accord.fabric.EpAttr;
import dev.accord.fabric.EpType;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Order;
import dev.accord.fabric.RmaIov;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Atomics;
import dev.accord.internal.conformance.fabric.Atomics.Kind;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Needs;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Size;
import dev.accord.internal.conformance.fabric.Transfer;
import dev.accord.internal.conformance.fabric.Window;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.results.Payload;
import java.math.BigInteger;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** How an atomic stands to other transfers: indivisible, in order, and visible once it is complete. */
@Group("fabric/atomic")
final class OrderCases {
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
                    ? TransferCases.read(peer, Form.VECTOR, target)
                    : Atomics.swap(peer, Kind.BASE).replace(Call.PLAIN, window.initial(), data.getFirst(), target);
            Transfer last = readsLast
                    ? TransferCases.read(peer, Form.VECTOR, target)
                    : Atomics.swap(peer, Kind.BASE).replace(Call.PLAIN, window.initial(), data.getLast(), target);
            first.completeWith(readsFirst ? window.initial() : data.getFirst());
            last.completeWith(readsLast ? data.getFirst() : data.getLast());
        });
        network.quiesce();
        network.on(TARGET, _ -> window.assertGets(0, readsLast ? data.getFirst() : data.getLast()));
    }
}
