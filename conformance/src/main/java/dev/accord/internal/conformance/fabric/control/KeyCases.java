package dev.accord.internal.conformance.fabric.control;

import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Caps;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Mr;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.fabric.Guarded;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Observes;
import dev.accord.internal.conformance.world.Sweep;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.internal.questions.fabric.Questions;
import dev.accord.runtime.InOut;

@Group("fabric/mr")
final class KeyCases {
    private static final long KEY = 0x5A;

    @Case(name = "requested-key")
    @Verifies(Rules.MR_KEY_REQUESTED)
    void aRegionHasTheKeyThatWasRequested(World world, @Sweep RegionCases.Form form) {
        Host host = choosingKeys(world);
        long widest =
                -1L >>> (Long.SIZE - Byte.SIZE * Math.clamp(host.entry.domain().mrKeySize(), 1, Long.BYTES));
        for (long key : new long[] {0, KEY, widest - 1}) {
            form.register(host, world.allocate("region", 64), key, MrFlags.NONE).mrKey();
            assertThat(world.recorder().returned()).is(key);
        }
    }

    @Case(name = "key-in-use")
    @Verifies(Rules.MR_REG_KEY_IN_USE)
    void aKeyThatIsInUseIsRefused(World world) {
        Host host = choosingKeys(world);
        Mr first = world.setUp(() -> register(host));
        // A refusal must not free the key.
        for (int attempt = 0; attempt < 2; attempt++) {
            Checks.answers(world, Errno.ENOKEY, () -> register(host));
        }
        first.close();
    }

    @Case(name = "key-freed")
    @Verifies(Rules.MR_REG_KEY_FREED)
    void aClosedRegionsKeyIsFree(World world) {
        Host host = choosingKeys(world);
        host.setUp(() -> register(host).close());
        register(host);
    }

    @Case(name = "provider-keys")
    @Verifies(Rules.MR_KEY_DISTINCT)
    void theProvidersKeysDiffer(World world) {
        Query query = Query.of(world, Caps.RMA)
                .with(
                        "domain_attr.mr_mode",
                        Query.MR_MODES.without(MrMode.RAW.with(MrMode.ENDPOINT)).value());
        Host host = new Host(world, query.first(Query.ANY_TYPE, entry -> entry.demands(MrMode.PROV_KEY)));
        long first = register(host).mrKey();
        register(host).mrKey();
        assertThat(world.recorder().returned()).isNot(first);
    }

    @Case(name = "raw-only")
    @Verifies(Rules.MR_KEY_RAW)
    void aRawRegionHasNoPlainKey(World world) {
        register(new Host(world, Query.of(world, Caps.RMA).first(Query.ANY_TYPE, entry -> entry.demands(MrMode.RAW))))
                .mrKey();
        assertThat(world.recorder().returned()).is(FabricApi.KEY_NOTAVAIL);
    }

    @Case(name = "raw-key")
    @Verifies(Rules.MR_RAW_ATTR_KEY)
    void aRawKeyFitsTheDomainsSize(World world, @Sweep Exposed.Duties duties) {
        Pair pair = duties.pair(world);
        Mr region = world.setUp(() -> pair.target().register(world.allocate("region", 64), OpFlags.REMOTE_WRITE));
        Guarded key = new Guarded(world, "raw_key", pair.host().entry.domain().mrKeySize());
        Runnable call = () -> region.mrRawAttr(key.body.memory(), new InOut(key.body.size()), 0);
        if (pair.host().entry.demands(MrMode.RAW)) {
            call.run();
        } else {
            Host.unlessAbsent("raw keys", call);
        }
        assertThat(world.recorder().output("key_size")).isPositive();
        key.assertUntouchedOutside(0, key.body.size());
    }

    @Case(name = "raw-undemanded")
    @Observes(Questions.MR_RAW_ATTR_ANY_REGION)
    void whatARawKeyGivesWhereNoneIsDemanded(World world) {
        Host host =
                new Host(world, Query.of(world, Caps.RMA).first(Query.ANY_TYPE, entry -> !entry.demands(MrMode.RAW)));
        Mr region = world.setUp(() -> register(host));
        Buffer key = world.allocate("raw_key", 64);
        throw Ending.observed(
                "the call gave " + world.attempt(() -> region.mrRawAttr(key.memory(), new InOut(key.size()), 0)));
    }

    @Case(name = "raw-short")
    @Verifies(Rules.MR_RAW_ATTR_SHORT)
    void aShortBufferIsToldTheSizeOfTheKey(World world) {
        Pair pair = Exposed.Duties.FEWEST.pair(world);
        Mr region = world.setUp(() -> pair.target().register(world.allocate("region", 64), OpFlags.REMOTE_WRITE));
        Buffer key = world.allocate("raw_key", 64);
        InOut whole = new InOut(key.size());
        pair.host().optional("raw keys", () -> region.mrRawAttr(key.memory(), whole, 0));
        Checks.answers(world, Errno.ETOOSMALL, () -> region.mrRawAttr(key.memory(), new InOut(whole.get() - 1), 0));
        assertThat(world.recorder().output("key_size")).is(whole.get());
    }

    @Case(name = "raw-mapped")
    @Verifies(Rules.MR_MAP_RAW_USABLE)
    void aMappedKeyReachesItsRegion(World world, @Sweep Exposed.Duties duties) {
        Pair pair = duties.pair(world);
        Buffer memory = world.allocate("region", Exposed.SIZE);
        Mr region = world.setUp(() -> pair.target().register(memory, OpFlags.REMOTE_WRITE));
        pair.host()
                .optional(
                        "raw keys",
                        () -> region.mrRawAttr(world.allocate("raw_key", 64).memory(), new InOut(64), 0));
        Exposed exposed = Exposed.raw(pair, region);
        exposed.lands(40, memory.slice(40, 16));
        pair.host().domain.mrUnmapKey(exposed.key());
    }

    private static Host choosingKeys(World world) {
        return new Host(
                world,
                Query.of(world, Caps.RMA)
                        .first(Query.ANY_TYPE, entry -> !entry.demands(MrMode.PROV_KEY) && !entry.demands(MrMode.RAW)));
    }

    private static Mr register(Host host) {
        return RegionCases.Form.REG.register(host, host.world.allocate("region", 64), KEY, MrFlags.NONE);
    }
}
