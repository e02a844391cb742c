package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;
import static java.util.Objects.requireNonNull;

import dev.accord.fabric.AddrFormat;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.AvType;
import dev.accord.fabric.Caps;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Order;
import dev.accord.fabric.Progress;
import dev.accord.fabric.Protocol;
import dev.accord.fabric.ResourceMgmt;
import dev.accord.fabric.Rules;
import dev.accord.fabric.Threading;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.runtime.Value;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Group("fabric/getinfo")
final class HintCases {
    /** The limits that are hard ones. */
    enum Limit {
        TX_INJECT_SIZE,
        TX_SIZE,
        TX_IOV_LIMIT,
        TX_RMA_IOV_LIMIT,
        RX_SIZE,
        RX_IOV_LIMIT,
        EP_MAX_MSG_SIZE,
        EP_MAX_ORDER_RAW_SIZE,
        EP_MAX_ORDER_WAR_SIZE,
        EP_MAX_ORDER_WAW_SIZE,
        EP_PROTOCOL_VERSION,
        EP_TX_CTX_CNT,
        EP_RX_CTX_CNT,
        DOMAIN_CQ_DATA_SIZE,
        DOMAIN_MR_IOV_LIMIT,
        DOMAIN_MAX_EP_TX_CTX,
        DOMAIN_MAX_EP_RX_CTX,
        DOMAIN_MAX_EP_STX_CTX,
        DOMAIN_MAX_EP_SRX_CTX,
        DOMAIN_MAX_GROUP_ID,
        DOMAIN_MAX_CNTR_VALUE,
        DOMAIN_MAX_ERR_CNTR_VALUE;

        /** Whether an entry with this value sets no limit. */
        boolean isAbsent(long value) {
            return value == 0 && name().endsWith("CNTR_VALUE");
        }

        /** The order of messages without which it means nothing. */
        Order order() {
            return this == EP_MAX_ORDER_RAW_SIZE
                    ? Order.RAW
                    : this == EP_MAX_ORDER_WAR_SIZE
                            ? Order.WAR
                            : this == EP_MAX_ORDER_WAW_SIZE ? Order.WAW : Order.NONE;
        }

        String path() {
            return name().toLowerCase(Locale.ROOT).replaceFirst("_", "_attr.");
        }
    }

    @Case(name = "limits")
    @Verifies(Rules.GETINFO_LIMITS)
    void noLimitIsBelowItsHint(World world, @Sweep Limit limit) {
        Query query = limit.order().isEmpty()
                ? richest(world)
                : Query.of(world, Caps.RMA)
                        .with("tx_attr.msg_order", limit.order().value())
                        .with("rx_attr.msg_order", limit.order().value());
        long own = query.first().field(limit.path()).bits();
        for (long asked : new long[] {1, own / 2, own, own + 1, 2 * own + 1}) {
            // The largest count of contexts means a shared one.
            if (asked > 0) {
                query.with(limit.path(), asked).entries().stream()
                        .map(entry -> entry.field(limit.path()))
                        .filter(it -> !limit.isAbsent(it.bits()))
                        .forEach(it -> assertThat(it).isAtLeast(asked));
            }
        }
    }

    @Case(name = "own-limits")
    @Verifies(Rules.GETINFO_OWN_LIMITS)
    void aReportedLimitCanBeAskedFor(World world) {
        Query query = richest(world);
        Entry entry = query.first();
        long version = Query.api(world).version();
        for (Limit limit : Limit.values()) {
            long own = entry.field(limit.path()).bits();
            assertThat(query.with(limit.path(), own)
                            .attempt(version)
                            .as("asking for " + limit.path() + " " + Long.toUnsignedString(own)))
                    .is(Errno.SUCCESS.value());
        }
    }

    @Case(name = "counts")
    @Observes(Questions.GETINFO_COUNTS)
    void whatACountAboveTheProvidersOwnGives(World world) {
        Query query = Query.of(world, Caps.MSG);
        Entry own = query.first();
        throw Ending.observed(Stream.of("cq_cnt", "ep_cnt", "cntr_cnt", "mr_cnt")
                .map(count -> count
                        + (query.with(
                                                "domain_attr." + count,
                                                own.field("domain_attr." + count)
                                                                .bits()
                                                        + 1)
                                        .entries()
                                        .isEmpty()
                                ? " is refused"
                                : " is accepted"))
                .collect(Collectors.joining(", ", "above its own, ", "")));
    }

    @Case(name = "type")
    @Verifies(Rules.GETINFO_TYPE)
    void everyEntryHasTheTypeThatWasAskedFor(World world, @Sweep(names = {"rdm", "msg", "dgram"}) EpType type) {
        granted(Query.of(world, Caps.MSG), "ep_attr.type", type.value());
    }

    @Case(name = "protocol")
    @Verifies(Rules.GETINFO_PROTOCOL)
    void everyEntryHasTheProtocolThatWasAskedFor(World world) {
        Query query = Query.of(world, Caps.MSG);
        Stream.of(query.first().ep().protocol(), Protocol.UDP, Protocol.IWARP)
                .filter(it -> !it.equals(Protocol.UNSPEC))
                .forEach(it -> granted(query, "ep_attr.protocol", it.value()));
    }

    @Case(name = "address-format")
    @Verifies(Rules.GETINFO_ADDR_FORMAT)
    void everyEntryHasTheFormatThatWasAskedFor(
            World world, @Sweep(names = {"sockaddr_in", "addr_str", "addr_psmx2"}) AddrFormat format) {
        granted(Query.of(world, Caps.MSG), "addr_format", format.value());
    }

    @Case(name = "order")
    @Verifies(Rules.GETINFO_ORDER)
    void everyEntryKeepsTheOrderThatWasAskedFor(World world, @Sweep(names = {"tx_attr", "rx_attr"}) String side) {
        for (Order order : List.of(
                Order.RAR,
                Order.RAW,
                Order.RAS,
                Order.WAR,
                Order.WAW,
                Order.WAS,
                Order.SAR,
                Order.SAW,
                Order.SAS,
                Order.RMA_WAR,
                Order.RMA_WAW,
                Order.ATOMIC_RAW)) {
            Query.of(world, Caps.MSG)
                    .with(side + ".msg_order", order.value())
                    .entries()
                    .forEach(entry ->
                            assertThat(entry.field(side + ".msg_order")).hasBits(order.value()));
        }
    }

    @Case(name = "default-flags")
    @Verifies(Rules.GETINFO_OP_FLAGS)
    void everyEntryHasTheFlagsThatWereAskedFor(
            World world,
            @Sweep(names = {"completion", "inject_complete", "transmit_complete", "delivery_complete", "multi_recv"})
                    OpFlags flag) {
        boolean receiving = flag.equals(OpFlags.MULTI_RECV);
        String path = receiving ? "rx_attr.op_flags" : "tx_attr.op_flags";
        Query.of(world, receiving ? Caps.MSG.with(Caps.MULTI_RECV) : Caps.MSG)
                .with(path, flag.value())
                .entries()
                .forEach(entry -> assertThat(entry.field(path)).hasBits(flag.value()));
    }

    @Case(name = "domain-name")
    @Verifies(Rules.GETINFO_DOMAIN_NAME)
    void everyEntryIsOfTheNamedDomain(World world, @Sweep boolean exists) {
        Query query = Query.of(world, Caps.MSG);
        String name = exists ? requireNonNull(query.first().domain().name()) : "no such domain";
        Query named = query.with("domain_attr.name", new Value.Text(name));
        if (exists) {
            assertThat(named.attempt(Query.api(world).version())).is(Errno.SUCCESS.value());
        }
        named.entries().forEach(entry -> Checks.sameText(entry.field("domain_attr.name"), Checks.text(world, name)));
    }

    @Case(name = "fabric-name")
    @Observes(Questions.GETINFO_FABRIC_NAME)
    void whatAnUnknownFabricNameGives(World world) {
        Query query = Query.of(world, Caps.MSG).with("fabric_attr.name", new Value.Text("no such fabric"));
        throw Ending.observed(
                "an unknown fabric name gave " + query.attempt(Query.api(world).version()));
    }

    @Case(name = "threading")
    @Verifies(Rules.GETINFO_THREADING)
    void theCallerSerializesNoMoreThanItOffered(World world, @Sweep(names = {"safe", "completion"}) Threading model) {
        for (Entry entry : Query.of(world, Caps.MSG)
                .with("domain_attr.threading", model.value())
                .entries()) {
            Checks.oneOf(entry.field("domain_attr.threading"), model.value(), Threading.SAFE.value());
        }
    }

    @Case(name = "thread-safe")
    @Verifies(Rules.GETINFO_THREAD_SAFE)
    void everyTypeOfEndpointCanBeThreadSafe(World world) {
        Query query = Query.of(world, Caps.MSG);
        for (EpType type : world.setUp(query::offered).stream()
                .map(it -> it.ep().type())
                .distinct()
                .toList()) {
            assertThat(query.with(type)
                            .with("domain_attr.threading", Threading.SAFE.value())
                            .attempt(Query.api(world).version()))
                    .is(Errno.SUCCESS.value());
        }
    }

    @Case(name = "most-parallel")
    @Verifies(Rules.GETINFO_MOST_PARALLEL)
    void withNoModelTheFreestIsGiven(World world) {
        assertThat(Query.of(world, Caps.MSG).first().field("domain_attr.threading"))
                .is(Threading.SAFE.value());
    }

    @Case(name = "progress")
    @Verifies(Rules.GETINFO_PROGRESS)
    void automaticProgressIsGrantedOrRefused(World world) {
        granted(Query.of(world, Caps.MSG), "domain_attr.data_progress", Progress.AUTO.value());
    }

    @Case(name = "resource-management")
    @Verifies(Rules.GETINFO_RESOURCE_MGMT)
    void resourceManagementIsGrantedOrRefused(World world) {
        granted(Query.of(world, Caps.MSG), "domain_attr.resource_mgmt", ResourceMgmt.ENABLED.value());
    }

    @Case(name = "vector-type")
    @Verifies(Rules.GETINFO_AV_TYPE)
    void aGrantedTypeOfVectorOpens(World world, @Sweep(names = {"map", "table"}) AvType type) {
        Host host = new Host(
                world,
                Query.of(world, Caps.MSG)
                        .with("domain_attr.av_type", type.value())
                        .first(Query.UNCONNECTED));
        host.domain.avOpen(AvAttr.builder().type(type).build(), null);
    }

    @Case(name = "shared-context")
    @Verifies(Rules.GETINFO_SHARED_CONTEXT)
    void aGrantedSharedContextOpens(World world, @Sweep(names = {"tx", "rx"}) String side) {
        Entry entry = Query.of(world, Caps.MSG)
                .with("ep_attr." + side + "_ctx_cnt", FabricApi.SHARED_CONTEXT)
                .first();
        Host host = new Host(world, entry);
        if (side.equals("tx")) {
            host.domain.stxContext(requireNonNull(entry.info().txAttr()), null);
        } else {
            host.domain.srxContext(requireNonNull(entry.info().rxAttr()), null);
        }
    }

    /** Asks for remote access too where the provider has it, since some limits apply only to that. */
    private static Query richest(World world) {
        Query both = Query.of(world, Caps.MSG.with(Caps.RMA));
        return world.setUp(both::entries).isEmpty() ? Query.of(world, Caps.MSG) : both;
    }

    private static void granted(Query query, String path, long value) {
        query.with(path, value)
                .entries()
                .forEach(entry -> assertThat(entry.field(path)).is(value));
    }
}
