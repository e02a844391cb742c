package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.fabric.Need.RMA;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Errno;
import dev.accord.fabric.Mr;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;

@Group("fabric/mr")
final class RegionCases {
    private static final long KEY = 0x5A;

    @Case(name = "requested-key")
    @Verifies(Rules.MR_KEY_REQUESTED)
    void aRegionHasTheKeyThatWasRequested(World world, @Needs(RMA) Node node) {
        register(node).mrKey();
        assertThat(world.recorder().returned()).is(KEY);
    }

    @Case(name = "key-in-use")
    @Verifies(Rules.MR_REG_KEY_IN_USE)
    void aKeyThatIsInUseIsRefused(World world, @Needs(RMA) Node node) {
        world.setUp(() -> register(node));
        assertThat(world.attempt(() -> register(node))).is(Errno.ENOKEY.value());
    }

    private static Mr register(Node node) {
        if (node.demands(MrMode.PROV_KEY)) {
            throw Ending.unsupported("the provider chooses the keys");
        }
        return node.register(node.world.allocate("region", 4096), OpFlags.REMOTE_WRITE, KEY);
    }
}
