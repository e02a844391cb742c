package dev.accord.internal.conformance.fabric;

import static dev.accord.internal.conformance.fabric.Need.MSG;
import static dev.accord.internal.conformance.world.ObservedAssert.assertThat;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.AvFlags;
import dev.accord.fabric.AvType;
import dev.accord.fabric.Rules;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Case;
import dev.accord.internal.conformance.world.Group;
import dev.accord.internal.conformance.world.Verifies;
import dev.accord.internal.conformance.world.World;
import dev.accord.runtime.InOut;

@Group("fabric/address")
final class AddressCases {
    @Case(name = "size")
    @Verifies(Rules.GETNAME_SIZE)
    void aShortBufferIsToldTheWholeSize(World world, @Needs(MSG) Peer peer) {
        Buffer name = peer.name();
        Observed whole = world.recorder().output("addrlen").as("as with a long buffer");
        world.attempt(() -> peer.endpoint.getname(name.memory(), new InOut(name.size() - 1)));
        assertThat(world.recorder().output("addrlen")).is(whole);
    }

    @Case(name = "table", ranks = 2)
    @Verifies(Rules.AV_INSERT_TABLE)
    void aTableNumbersItsPeersInOrder(World world, @Needs(MSG) Network network) {
        Av table = world.setUp(() -> Node.unlessUnsupported(
                "address tables",
                () -> network.peer.node.domain.avOpen(
                        AvAttr.builder().type(AvType.TABLE).build(), null)));
        for (int index = 0; index < network.names.size(); index++) {
            table.avInsert(network.names.get(index).memory(), 1, AvFlags.NONE, null);
            assertThat(world.recorder().output("fi_addr").element(0)).is(index);
        }
    }
}
