package dev.accord.internal.reference.fabric;

import dev.accord.fabric.Errno;
import dev.accord.fabric.WaitAttr;
import dev.accord.fabric.WaitObj;
import dev.accord.fabric.WaitSet;
import java.util.List;

/** A wait set. */
final class ReferenceWaitSet extends Resource implements WaitSet {
    final List<WaitObject> members = new java.util.concurrent.CopyOnWriteArrayList<>();
    private final ReferenceFabric fabric;

    ReferenceWaitSet(ReferenceFabric fabric, WaitAttr attr) {
        require(attr.flags() == 0, Errno.EINVAL, "the flags are reserved");
        require(
                !attr.waitObj().equals(WaitObj.NONE) && !attr.waitObj().equals(WaitObj.SET),
                Errno.EINVAL,
                "a wait set needs a wait object of its own");
        this.fabric = fabric;
        this.waitObject = new WaitObject(fabric, attr.waitObj(), null, () -> WaitObject.anyHasNews(members));
    }

    @Override
    @Deprecated
    public Errno wait_(int timeout) {
        return fabric.await(timeout, () -> WaitObject.anyHasNews(members)) ? Errno.SUCCESS : Errno.ETIMEDOUT;
    }

    @Override
    public void close() {
        require(members.isEmpty(), Errno.EBUSY, "a queue or a counter uses the set");
        super.close();
    }
}
