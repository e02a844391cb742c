package dev.accord.internal.reference.fabric;

import dev.accord.fabric.AvSet;
import dev.accord.fabric.AvSetAttr;
import dev.accord.fabric.AvSetFlags;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.internal.reference.transport.Address;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Some of an address vector's peers, in order. */
final class ReferenceAvSet extends Child implements AvSet {
    /** A join takes the set itself, so every set can have one address, which is no peer's. */
    private static final long ADDRESS_OF_ALL = 0x3C03L << 32;

    private final ReferenceAv av;
    private final Set<Long> members = new LinkedHashSet<>();

    ReferenceAvSet(ReferenceAv av, List<Long> peers, AvSetAttr attr) {
        super(av.domain);
        this.av = av;
        require(attr.commKeySize() == 0, Errno.ENOSYS, "the reference has no fabric manager to know a comm_key");
        if (attr.flags().has(AvSetFlags.UNIVERSE)) {
            members.addAll(peers);
        } else if (attr.startAddr() != FabricApi.ADDR_NOTAVAIL) {
            require(
                    attr.stride() > 0 && attr.endAddr() != FabricApi.ADDR_NOTAVAIL,
                    Errno.EINVAL,
                    "a range needs an end and a stride");
            peers.stream()
                    .filter(it -> it >= attr.startAddr()
                            && it <= attr.endAddr()
                            && (it - attr.startAddr()) % attr.stride() == 0)
                    .forEach(members::add);
        }
    }

    @Override
    public void avSetUnion(AvSet src) {
        change(src, members::addAll);
    }

    @Override
    public void avSetIntersect(AvSet src) {
        change(src, members::retainAll);
    }

    @Override
    public void avSetDiff(AvSet src) {
        change(src, members::removeAll);
    }

    @Override
    public synchronized void avSetInsert(long addr) {
        av.peer(addr);
        require(members.add(addr), Errno.EINVAL, "it is a member already");
    }

    @Override
    public synchronized void avSetRemove(long addr) {
        require(members.remove(addr), Errno.EINVAL, "it is no member");
    }

    @Override
    public long avSetAddr() {
        return ADDRESS_OF_ALL;
    }

    List<Address> members() {
        return indices().stream().map(av::peer).toList();
    }

    private synchronized List<Long> indices() {
        return List.copyOf(members);
    }

    private void change(AvSet src, Consumer<Set<Long>> operation) {
        ReferenceAvSet other = own(src, ReferenceAvSet.class, "that is no set");
        require(other.av.equals(av), Errno.EINVAL, "the sets are of different address vectors");
        Set<Long> theirs = new LinkedHashSet<>(other.indices());
        synchronized (this) {
            operation.accept(theirs);
        }
    }
}
