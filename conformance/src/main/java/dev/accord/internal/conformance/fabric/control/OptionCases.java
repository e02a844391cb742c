package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.EpType;
import dev.accord.fabric.Errno;
import dev.accord.fabric.Fid;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OptLevel;
import dev.accord.fabric.OptName;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Placed;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.runtime.InOut;
import java.util.function.Consumer;

@Group("fabric/option")
final class OptionCases {
    private static final OptName UNKNOWN = new OptName(0x7654);

    @Case(name = "get-unknown")
    @Verifies(Rules.GETOPT_UNKNOWN)
    void anUnknownOptionCannotBeRead(World world) {
        Query.since(world, 1, 22);
        Host host = Host.any(world, Caps.MSG);
        beforeEnabling(host, endpoint -> {
            assertThat(get(host, endpoint, UNKNOWN, host.cell("size", 0))).is(Errno.ENOPROTOOPT.value());
        });
    }

    @Case(name = "set-unknown")
    @Verifies(Rules.SETOPT_UNKNOWN)
    void anUnknownOptionCannotBeSet(World world) {
        Query.since(world, 1, 22);
        Host host = Host.any(world, Caps.MSG);
        beforeEnabling(host, endpoint -> {
            assertThat(set(host, endpoint, UNKNOWN, host.cell("size", 1))).is(Errno.ENOPROTOOPT.value());
        });
    }

    @Case(name = "kept")
    @Verifies(Rules.SETOPT_KEPT)
    void anOptionKeepsItsValue(World world) {
        Host host = Host.any(world, Caps.MSG.with(Caps.MULTI_RECV));
        beforeEnabling(host, endpoint -> {
            for (long value : new long[] {1000, 24}) {
                assertThat(set(host, endpoint, OptName.MIN_MULTI_RECV, host.cell("size", value)))
                        .is(Errno.SUCCESS.value());
                Placed read = host.cell("size", -1);
                assertThat(get(host, endpoint, OptName.MIN_MULTI_RECV, read)).is(Errno.SUCCESS.value());
                assertThat(world.recorder().output("optlen")).is(Long.BYTES);
                assertThat(read.load("MIN_MULTI_RECV")).is(value);
            }
        });
    }

    @Case(name = "data-size")
    @Verifies(Rules.GETOPT_CM_DATA_SIZE)
    void anEndpointTellsHowMuchDataAConnectionCarries(World world, @Sweep boolean passive) {
        Host host = Host.of(world, Caps.MSG, EpType.MSG);
        beforeEnabling(host, endpoint -> {
            Placed size = host.cell("size", -1);
            assertThat(get(host, passive ? Listener.open(host).passive() : endpoint, OptName.CM_DATA_SIZE, size))
                    .is(Errno.SUCCESS.value());
            assertThat(size.load("CM_DATA_SIZE")).isNot(-1);
        });
    }

    @Case(name = "read-only")
    @Verifies(Rules.SETOPT_READ_ONLY)
    void theSizeOfConnectionDataCannotBeSet(World world) {
        Host host = Host.of(world, Caps.MSG, EpType.MSG);
        beforeEnabling(host, endpoint -> {
            Checks.fails(set(host, endpoint, OptName.CM_DATA_SIZE, host.cell("size", 8)));
        });
    }

    @Case(name = "limits")
    @Verifies(Rules.GETOPT_LIMITS)
    void aLimitIsWithinTheEntrys(World world) {
        Query.since(world, 1, 22);
        Host host = Host.any(world, Caps.NONE);
        beforeEnabling(host, endpoint -> {
            for (long option = OptName.MAX_MSG_SIZE.value(); option <= OptName.INJECT_ATOMIC_SIZE.value(); option++) {
                Placed limit = host.cell("size", -1);
                Observed code = get(host, endpoint, new OptName(option), limit);
                Checks.oneOf(code, Errno.ENOPROTOOPT.value(), Errno.SUCCESS.value());
                if (code.bits() == 0) {
                    String bound =
                            option < OptName.INJECT_MSG_SIZE.value() ? "ep_attr.max_msg_size" : "tx_attr.inject_size";
                    assertThat(host.entry.field(bound).as(bound + ", against " + new OptName(option)))
                            .isAtLeast(limit.load("limit").bits());
                }
            }
        });
    }

    @Case(name = "cuda")
    @Verifies(Rules.SETOPT_CUDA)
    void anEndpointForDeviceMemoryKnowsOfCuda(World world) {
        Query.since(world, 1, 22);
        Host host = new Host(
                world,
                Query.of(world, Caps.MSG.with(Caps.HMEM))
                        .with(
                                "domain_attr.mr_mode",
                                Query.MR_MODES.with(MrMode.HMEM).value())
                        .first());
        beforeEnabling(host, endpoint -> {
            Checks.oneOf(
                    set(host, endpoint, OptName.CUDA_API_PERMITTED, host.cell("u8", 0)),
                    Errno.SUCCESS.value(),
                    Errno.EOPNOTSUPP.value(),
                    Errno.EINVAL.value());
        });
    }

    /** Options are for an endpoint that is not yet enabled. */
    private static void beforeEnabling(Host host, Consumer<Endpoint> steps) {
        Fid peers = Station.peersOf(host);
        Station station = Station.create(host, host.entry.info());
        steps.accept(station.endpoint());
        station.enable(peers);
    }

    private static Observed get(Host host, Fid endpoint, OptName option, Placed value) {
        return host.world.attempt(() -> endpoint.getopt(
                OptLevel.ENDPOINT,
                option,
                value.buffer().memory(),
                new InOut(value.buffer().size())));
    }

    private static Observed set(Host host, Fid endpoint, OptName option, Placed value) {
        return host.world.attempt(() -> endpoint.setopt(
                OptLevel.ENDPOINT,
                option,
                value.buffer().memory(),
                value.buffer().size()));
    }
}
