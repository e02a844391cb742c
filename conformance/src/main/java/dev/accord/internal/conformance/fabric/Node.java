package dev.accord.internal.conformance.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Counter;
import dev.accord.fabric.CounterAttr;
import dev.accord.fabric.Domain;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.FabricSeam;
import dev.accord.fabric.HmemIface;
import dev.accord.fabric.Info;
import dev.accord.fabric.Mr;
import dev.accord.fabric.MrFlags;
import dev.accord.fabric.MrMode;
import dev.accord.fabric.OpFlags;
import dev.accord.fabric.WaitObj;
import dev.accord.fabric.XpuAttr;
import dev.accord.fabric.XpuContext;
import dev.accord.internal.conformance.record.Observed;
import dev.accord.internal.conformance.world.Buffer;
import dev.accord.internal.conformance.world.Ending;
import dev.accord.internal.conformance.world.World;
import java.lang.foreign.MemorySegment;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One rank's domain. */
final class Node {
    final World world;
    final Info info;

    /** {@link #info}, for assertions. */
    final Observed offer;

    final Domain domain;

    private long lastKey;

    Node(World world, Set<Need> needs) {
        this.world = world;
        this.info = Hints.offers(world, Hints.of(needs));
        this.offer = world.recorder().output("info");
        this.domain = FabricSeam.typed(world.invoker())
                .fabric(requireNonNull(info.fabricAttr()), null)
                .domain(info, null);
    }

    boolean demands(MrMode duty) {
        return requireNonNull(info.domainAttr()).mrMode().has(duty);
    }

    Mr register(Buffer buffer, OpFlags access) {
        return register(buffer, access, ++lastKey);
    }

    Mr register(Buffer buffer, OpFlags access, long key) {
        return domain.mrReg(buffer.memory(), buffer.size(), access, 0, key, MrFlags.NONE, null);
    }

    /** What a transfer passes along with a local buffer. */
    @Nullable
    MemorySegment descriptor(Buffer buffer, OpFlags access) {
        return demands(MrMode.LOCAL)
                ? world.setUp(() -> register(buffer, access).mrDesc())
                : null;
    }

    /** A counter that the host can wait on. */
    Counter counter() {
        return counter(CounterAttr.builder().waitObj(WaitObj.UNSPEC).build());
    }

    Counter counter(CounterAttr attr) {
        return world.setUp(() -> unlessUnsupported("counters", () -> domain.cntrOpen(attr, null)));
    }

    XpuContext accelerator() {
        return domain.xpuCtx(XpuAttr.builder().iface(HmemIface.SYSTEM).build(), null);
    }

    /** Opens a kind of object that a provider need not have. */
    static <T> T unlessUnsupported(String what, Supplier<T> open) {
        try {
            return open.get();
        } catch (FabricException e) {
            if (e.error().equals(Errno.ENOSYS)) {
                throw Ending.unsupported("the provider has no " + what);
            }
            throw e;
        }
    }
}
