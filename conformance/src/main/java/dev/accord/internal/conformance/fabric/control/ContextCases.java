package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.Caps;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Fid;
import dev.accord.fabric.Info;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.fabric.SharedTx;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.results.Payload;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Group("fabric/context")
final class ContextCases {
    private static final int CONTEXTS = 3;
    private static final int CONTEXT_BITS = 2;

    /** A scalable endpoint, with each pair of its contexts as a station. */
    private record Scalable(Host host, Av av, Endpoint endpoint, List<Station> senders, List<Station> receivers) {
        /** One of its own receive contexts, as its transmit contexts name it. */
        List<Long> addresses() {
            long self = host.world.setUp(() -> host.insert(av, host.name(endpoint)));
            return IntStream.range(0, CONTEXTS)
                    .mapToObj(i -> Query.api(host.world).rxAddr(self, i, CONTEXT_BITS))
                    .toList();
        }
    }

    @Case(name = "open")
    @Verifies(Rules.SCALABLE_EP_CONTEXTS)
    void everyGrantedContextOpens(World world) {
        scalable(host(world));
    }

    @Case(name = "actual")
    @Verifies(Rules.TX_CONTEXT_ACTUAL)
    void aContextTellsTheLimitsThatWereLeftOpen(World world, @Sweep(names = {"tx", "rx"}) String side) {
        Host host = host(world);
        Endpoint endpoint = world.setUp(() -> host.domain.scalableEp(host.entry.info(), null));
        Info info = host.entry.info();
        Host.ifAgreed(
                "attributes for one context",
                () -> side.equals("tx")
                        ? endpoint.txContext(
                                0,
                                requireNonNull(info.txAttr()).toBuilder()
                                        .size(0)
                                        .iovLimit(0)
                                        .build(),
                                null)
                        : endpoint.rxContext(
                                0,
                                requireNonNull(info.rxAttr()).toBuilder()
                                        .size(0)
                                        .iovLimit(0)
                                        .build(),
                                null));
        assertThat(world.recorder().output("attr").field("size")).isPositive();
        assertThat(world.recorder().output("attr").field("iov_limit")).isPositive();
    }

    @Case(name = "busy")
    @Verifies(Rules.CLOSE_SCALABLE_BUSY)
    void anOpenContextKeepsItsEndpointOpen(World world, @Sweep(names = {"tx", "rx"}) String side) {
        Host host = host(world);
        Endpoint endpoint = world.setUp(() -> host.domain.scalableEp(host.entry.info(), null));
        Endpoint context = world.setUp(
                () -> side.equals("tx") ? endpoint.txContext(1, null, null) : endpoint.rxContext(1, null, null));
        Checks.answers(world, Errno.EBUSY, endpoint::close);
        context.close();
        endpoint.close();
    }

    @Case(name = "vector")
    @Verifies(Rules.SCALABLE_EP_BIND_INHERITED)
    void contextsUseTheEndpointsVector(World world) {
        Scalable scalable = world.setUp(() -> scalable(host(world)));
        scalable.senders()
                .getLast()
                .reaches(scalable.addresses().getFirst(), scalable.receivers().getFirst());
    }

    @Case(name = "own-queue")
    @Verifies(Rules.TX_CONTEXT_OWN_QUEUE)
    void aSendCompletesAtItsOwnContext(World world) {
        Scalable scalable = world.setUp(() -> scalable(host(world)));
        long first = scalable.addresses().getFirst();
        scalable.senders()
                .forEach(sender -> sender.reaches(first, scalable.receivers().getFirst()));
        scalable.senders().forEach(sender -> sender.tx().isEmpty("another context's queue"));
    }

    @Case(name = "named")
    @Verifies(Rules.RX_CONTEXT_NAMED)
    void aMessageGoesToTheContextThatItNames(World world) {
        Scalable scalable = world.setUp(() -> scalable(host(world)));
        List<Long> addresses = scalable.addresses();
        List<Station.Inbox> inboxes =
                scalable.receivers().stream().map(Station::receive).toList();
        Station sender = scalable.senders().getFirst();
        for (int i : new int[] {2, 0, 1}) {
            Payload message = sender.payload("message " + i);
            sender.tx().completes(sender.send(message, addresses.get(i)));
            scalable.receivers().get(i).gets(inboxes.get(i), message);
        }
    }

    @Case(name = "shared-transmit")
    @Verifies(Rules.STX_CONTEXT_COMPLETIONS)
    void aSendCompletesAtItsOwnEndpoint(World world, @Sweep(names = {"rdm", "msg"}) EpType type) {
        Host host = sharing(world, type, "tx");
        SharedTx shared = host.optional(
                "shared transmit contexts",
                () -> host.domain.stxContext(requireNonNull(host.entry.info().txAttr()), null));
        List<Pair> pairs = Stream.generate(() ->
                        Pair.of(host, info -> bound(host, info, shared), info -> Station.create(host, unshared(info))))
                .limit(2)
                .toList();
        pairs.forEach(Pair::talks);
        pairs.forEach(it -> it.source().tx().isEmpty("another endpoint's queue"));
    }

    @Case(name = "shared-receive")
    @Verifies(Rules.SRX_CONTEXT_SHARED)
    void aReceiveServesAnyEndpoint(World world, @Sweep(names = {"rdm", "msg"}) EpType type) {
        Host host = sharing(world, type, "rx");
        Av av = host.entry.isConnected() ? null : host.av();
        Endpoint shared = host.optional(
                "shared receive contexts",
                () -> host.domain.srxContext(requireNonNull(host.entry.info().rxAttr()), null));
        List<Pair> pairs = Stream.generate(() -> Pair.of(
                        host, av, info -> Station.create(host, unshared(info)), info -> bound(host, info, shared)))
                .limit(2)
                .toList();
        Station poster = pairs.getFirst().target().through(shared);
        for (int i : new int[] {1, 0, 1}) {
            Pair pair = pairs.get(i);
            Payload message = poster.payload("message " + i);
            Station.Inbox inbox = poster.receive();
            Buffer sent = pair.source().send(message, pair.peer());
            pair.target().gets(inbox, message);
            pair.source().tx().completes(sent);
        }
    }

    private static Host host(World world) {
        Query query = Query.of(world, Caps.MSG.with(Caps.NAMED_RX_CTX))
                .with("ep_attr.tx_ctx_cnt", CONTEXTS)
                .with("ep_attr.rx_ctx_cnt", CONTEXTS);
        return new Host(world, query.first(Query.UNCONNECTED));
    }

    private static Scalable scalable(Host host) {
        Av av = host.av(AvAttr.builder().rxCtxBits(CONTEXT_BITS).build());
        List<Completions> queues =
                Stream.generate(() -> new Completions(host)).limit(2 * CONTEXTS).toList();
        Endpoint endpoint = host.domain.scalableEp(host.entry.info(), null);
        endpoint.scalableEpBind(av, OpFlags.NONE);
        List<Station> stations = IntStream.range(0, 2 * CONTEXTS)
                .mapToObj(i -> {
                    Endpoint context = i < CONTEXTS
                            ? endpoint.txContext(i, null, null)
                            : endpoint.rxContext(i - CONTEXTS, null, null);
                    context.epBind(queues.get(i).cq, i < CONTEXTS ? OpFlags.SEND : OpFlags.RECV);
                    context.enable();
                    return new Station(host, context, queues.get(i), queues.get(i));
                })
                .toList();
        endpoint.enable();
        return new Scalable(
                host, av, endpoint, stations.subList(0, CONTEXTS), stations.subList(CONTEXTS, 2 * CONTEXTS));
    }

    private static Host sharing(World world, EpType type, String side) {
        return new Host(
                world,
                Query.of(world, Caps.MSG)
                        .with("ep_attr." + side + "_ctx_cnt", FabricApi.SHARED_CONTEXT)
                        .first(List.of(type)));
    }

    private static Info unshared(Info info) {
        return info.toBuilder()
                .epAttr(requireNonNull(info.epAttr()).toBuilder()
                        .txCtxCnt(1)
                        .rxCtxCnt(1)
                        .build())
                .build();
    }

    private static Station bound(Host host, Info info, Fid shared) {
        Station station = Station.create(host, info);
        station.endpoint().epBind(shared, OpFlags.NONE);
        return station;
    }
}
