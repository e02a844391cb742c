package dev.accord.internal.conformance.fabric.control;

import dev.accord.fabric.Av;
import dev.accord.fabric.AvAttr;
import dev.accord.fabric.AvType;
import dev.accord.fabric.Caps;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.World;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some enabled endpoints whose names the cases put into address vectors. No case uses the endpoints themselves. */
record Directory(Host host, List<Buffer> names) {
    private static final int SIZE = 4;

    static Directory of(World world) {
        return world.pooled(
                Directory.class,
                () -> {
                    Host host = Host.unconnected(world, Caps.MSG);
                    return new Directory(
                            host,
                            Stream.generate(() -> Station.open(host).name())
                                    .limit(SIZE)
                                    .toList());
                },
                _ -> true);
    }

    Av table() {
        return open(AvType.TABLE);
    }

    Av open(AvType type) {
        return host.av(AvAttr.builder().type(type).build());
    }

    long insert(Av av, int peer) {
        return host.insert(av, names.get(peer));
    }

    /** Inserts them all, as a step towards the one under test. */
    List<Long> fill(Av av) {
        return host.world.setUp(
                () -> IntStream.range(0, SIZE).mapToObj(i -> insert(av, i)).toList());
    }

    /** A value stands for this peer. */
    void resolves(Av av, long value, int peer) {
        Checks.startsWith(host.lookUp(av, value), names.get(peer), "the address of peer " + peer);
    }

    /** Peers one after another, where a negative number stands for an address that has a family and nothing else. */
    Buffer array(int... peers) {
        if (host.entry.hasTextAddresses()) {
            throw Ending.unsupported("it is an open question how texts make up an array");
        }
        long size = names.getFirst().size();
        Buffer array = host.world.allocate("addresses", size * peers.length);
        for (int i = 0; i < peers.length; i++) {
            Checks.copy(
                    peers[i] < 0 ? names.getFirst().slice(0, Short.BYTES) : names.get(peers[i]),
                    array.slice(i * size, size));
        }
        return array;
    }
}
